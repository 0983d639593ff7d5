import { classStyle, SHAPES } from "./marks.ts";
import { cssColour } from "./theme.ts";

/** A class's marker, for use in text and controls. */
export function ClassMark({ index }: { index: number }) {
  const { shape, fill } = classStyle(index);
  return (
    <svg class="class-mark" viewBox="-1.6 -1.6 3.2 3.2" fill={cssColour(fill)} aria-hidden="true">
      {shape === "circle" ? <circle r="1.1" /> : <polygon points={SHAPES[shape].join(" ")} />}
    </svg>
  );
}
