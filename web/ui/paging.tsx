import { useState } from "preact/hooks";
import { count } from "../words.ts";
import { Button } from "./Button.tsx";

/** For a long table: how many of its items to show, and the button that shows `step` more. */
export function usePaging(total: number, noun: string, step: number) {
  const [shown, setShown] = useState(step);
  const showMore = total > shown && (
    <Button onClick={() => setShown(shown + step)}>Show more of the {count(total, noun)}</Button>
  );
  return { shown, showMore };
}
