import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type RefObject } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { equal } from "../state/equal.ts";
import { presenting } from "../state/page.ts";
import { type Area, layOut, type Size } from "./area.ts";
import { Numbers, type NumberTable } from "./Numbers.tsx";
import { type Picture, render, renderSlide } from "./render.ts";
import { schedulePaint } from "./schedule.ts";
import { theme } from "./theme.ts";

export interface PlotProps extends Picture {
  /** A short name: for screen readers, and the title of the saved picture. */
  label: string;
  /** What the picture shows now, in a sentence or two. */
  summary: string;
  /** The picture's numbers. Called only when someone asks for them. */
  table: () => NumberTable;
  /** An odd state, told in words over the plot. */
  message?: string | false | null;
  /** If given, the canvas is repainted only when one of these, its size or the theme changes. */
  deps?: readonly unknown[];
  /** Its share of a panel's height, and its height in rem where panels stack. */
  grow?: number;
  stackedHeight?: number;
  /** Handles, a Surface or the PointEditor. */
  children?: ComponentChildren;
}

const AreaContext = createContext<Area | null>(null);

/** The scales of the enclosing plot. */
export const useArea = (): Area => useContext(AreaContext) as Area;

const pixelRatio = signal(1);
(function followPixelRatio() {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, {
    once: true,
  });
})();

function useSize(box: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    function measure(): void {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const next = { width: element.clientWidth, height: element.clientHeight, em };
      setSize((last) => (equal(last, next) ? last : next));
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [box, presenting.value]);
  return size?.width && size.height ? size : null;
}

/** A canvas with axes that fills its share of a panel and follows the theme and pixel ratio. */
export function Plot(props: PlotProps) {
  const { label, summary, message, deps, grow = 1, stackedHeight = 19 } = props;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const summaryId = useId();
  const size = useSize(box);
  const area = size && layOut(props, size);
  const [colours, ratio] = [theme.value, pixelRatio.value];

  useLayoutEffect(() => {
    const target = canvas.current as HTMLCanvasElement;
    if (area) schedulePaint(target, () => render(target, props, area, colours, ratio));
  }, [size, colours, ratio, ...(deps ?? [props])]);

  return (
    <div
      class="plot"
      ref={box}
      style={{ flexGrow: grow, "--stacked-height": `${stackedHeight}rem` }}
    >
      <canvas
        ref={canvas}
        style={size ? { width: `${size.width}px`, height: `${size.height}px` } : undefined}
        role="img"
        aria-label={label}
        aria-describedby={summaryId}
      />
      <p id={summaryId} hidden>
        {message} {summary}
      </p>
      {area && <AreaContext.Provider value={area}>{props.children}</AreaContext.Provider>}
      {message && area && (
        <p class="plot-message" style={{ left: `${area.left}px` }}>
          {message}
        </p>
      )}
      <Numbers
        label={label}
        summary={summary}
        table={props.table}
        picture={() => renderSlide(props, label, colours)}
      />
    </div>
  );
}
