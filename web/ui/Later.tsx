import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { busy } from "../plot/schedule.ts";

/** Holds a place under the first screen, and fills it once that screen has been drawn. */
export function Later({ children }: { children: ComponentChildren }) {
  const [due, setDue] = useState(false);
  // Effects run after the browser has painted.
  const drawn = due || (Boolean(children) && !busy.value);
  useEffect(() => setDue(drawn), [drawn]);
  return (
    <div
      aria-busy={(!due && Boolean(children)) || undefined}
      style={{ minHeight: due ? undefined : "20rem" }}
    >
      {due && children}
    </div>
  );
}
