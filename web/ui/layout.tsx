// The stage is rows and columns of panels. A hidden panel leaves its room to its neighbours, and
// on a narrow screen everything stacks.
import type { ComponentChildren } from "preact";
import { type Colour, cssColour } from "../plot/theme.ts";
import { isHidden } from "../state/page.ts";

interface BoxProps {
  /** Its share of the room. 0 takes only what its content needs. */
  grow?: number;
  /** Left out of an embed that is too short for everything. */
  minor?: boolean;
  class?: string;
  children?: ComponentChildren;
}

const box = (kind: string, { grow = 1, minor, class: extra = "" }: BoxProps) => ({
  class: `${kind} ${minor ? "minor" : ""} ${grow === 0 ? "snug" : ""} ${extra}`,
  style: { "--grow": grow },
});

export const Row = (props: BoxProps) => <div {...box("row", props)}>{props.children}</div>;

export const Column = (props: BoxProps) => <div {...box("column", props)}>{props.children}</div>;

interface PanelProps extends BoxProps {
  /** A key of the lab's `panels`. */
  id: string;
  title?: ComponentChildren;
  colour?: Colour;
  /** Shown after the title, in quieter type. */
  aside?: ComponentChildren;
  /** Small controls at the end of the title’s line. */
  tools?: ComponentChildren;
}

export function Panel(props: PanelProps) {
  const { id, title, colour = "ink", aside, tools, children } = props;
  if (isHidden(id)) return null;
  return (
    <section {...box("panel", props)} data-panel={id}>
      {title && (
        <div class="panel-head">
          <h2 style={{ color: cssColour(colour) }}>{title}</h2>
          {aside && <div class="panel-aside">{aside}</div>}
          {tools && !isHidden("controls") && <div class="panel-tools">{tools}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

/** A line of labelled numbers. */
export function Readouts({ children }: { children: ComponentChildren }) {
  return <dl class="readouts">{children}</dl>;
}

export function Readout({
  label,
  colour = "ink",
  children,
}: {
  label: string;
  colour?: Colour;
  children: ComponentChildren;
}) {
  return (
    <div data-readout={label}>
      <dt>{label}</dt>
      <dd style={{ color: cssColour(colour) }}>{children}</dd>
    </div>
  );
}
