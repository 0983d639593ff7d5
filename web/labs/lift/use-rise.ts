import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { animating } from "../../plot/schedule.ts";
import { reducedMotion } from "../../state/media.ts";
import type { Term } from "./terms.ts";

const RISE_MS = 900;

/** The share of their heights at which the points are. It eases up from 0 when the terms change. */
export function useRise(terms: readonly Term[]): number {
  const [rise, setRise] = useState(1);
  const opened = useRef(false);

  useLayoutEffect(() => {
    const still = !opened.current || terms.length === 0 || reducedMotion.peek();
    opened.current = true;
    if (still) return setRise(1);
    const start = performance.now();
    let request = 0;
    (function advance() {
      const time = Math.min(1, (performance.now() - start) / RISE_MS);
      setRise(time * time * (3 - 2 * time));
      animating.value = time < 1;
      if (time < 1) request = requestAnimationFrame(advance);
    })();
    return () => {
      cancelAnimationFrame(request);
      animating.value = false;
    };
  }, [terms.join()]);
  return rise;
}
