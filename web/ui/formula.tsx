// Objectives in MathML, assembled from a loss and a penalty.
import type { ComponentChildren } from "preact";
import { formatNumber } from "../plot/format.ts";
import { type Colour, cssColour } from "../plot/theme.ts";

const Y = (
  <msub>
    <mi>y</mi>
    <mi>i</mi>
  </msub>
);
const F = (
  <>
    <mi>f</mi>
    <Fenced>
      <msub>
        <mi class="vector">x</mi>
        <mi>i</mi>
      </msub>
    </Fenced>
  </>
);
const SUM = <mo>∑</mo>;
const MEAN = (
  <>
    <mfrac>
      <mn>1</mn>
      <mi>m</mi>
    </mfrac>
    {SUM}
  </>
);

/** Fences as text: as operators they would stretch to the height of a subscript. */
function Fenced({ by = "()", children }: { by?: string; children: ComponentChildren }) {
  return (
    <mrow>
      <mtext>{by[0]}</mtext>
      {children}
      <mtext>{by[1]}</mtext>
    </mrow>
  );
}

const LOSSES = {
  squared: (
    <>
      {MEAN}
      <msup>
        <Fenced>
          {F}
          <mo>−</mo>
          {Y}
        </Fenced>
        <mn>2</mn>
      </msup>
    </>
  ),
  absolute: (
    <>
      {MEAN}
      <Fenced by="||">
        {F}
        <mo>−</mo>
        {Y}
      </Fenced>
    </>
  ),
  logistic: (
    <>
      {SUM}
      <mtext>log</mtext>
      <Fenced>
        <mn>1</mn>
        <mo>+</mo>
        <msup>
          <mi>e</mi>
          <mrow>
            <mo>−</mo>
            {Y}
            {F}
          </mrow>
        </msup>
      </Fenced>
    </>
  ),
  hinge: (
    <>
      {SUM}
      <mtext>max</mtext>
      <Fenced>
        <mn>0</mn>
        <mo>,</mo>
        <mn>1</mn>
        <mo>−</mo>
        {Y}
        {F}
      </Fenced>
    </>
  ),
  perceptron: (
    <>
      {SUM}
      <mtext>max</mtext>
      <Fenced>
        <mn>0</mn>
        <mo>,</mo>
        <mrow>
          <mo>−</mo>
          {Y}
          {F}
        </mrow>
      </Fenced>
    </>
  ),
  "zero-one": (
    <>
      {SUM}
      <Fenced by="[]">
        {Y}
        {F}
        <mo>≤</mo>
        <mn>0</mn>
      </Fenced>
    </>
  ),
};

/** ‖w‖ₚ, or its square. */
export function Norm({ p, squared }: { p: number | "p"; squared?: boolean }) {
  const bars = (
    <Fenced by="‖‖">
      <mi class="vector">w</mi>
    </Fenced>
  );
  const index = p === "p" ? <mi>p</mi> : <mn>{formatNumber(p)}</mn>;
  return squared ? (
    <msubsup>
      {bars}
      {index}
      <mn>2</mn>
    </msubsup>
  ) : (
    <msub>
      {bars}
      {index}
    </msub>
  );
}

/** A live number, or the symbol that stands for it. */
export function Value({ of, symbol }: { of?: number; symbol?: string }) {
  return of === undefined ? <mi>{symbol}</mi> : <mn class="live">{formatNumber(of)}</mn>;
}

interface PenaltyProps {
  penalty?: "none" | "l2" | "l1" | "elastic" | "norm";
  lambda?: number;
  p?: number;
  l1Ratio?: number;
}

/** "+ λ‖w‖₁", with the numbers filled in where they are given. */
export function PenaltyTerm({ penalty = "none", lambda, p, l1Ratio = 0.5 }: PenaltyProps) {
  if (penalty === "none") return null;
  const term = {
    l2: <Norm p={2} squared />,
    l1: <Norm p={1} />,
    norm: <Norm p={p ?? "p"} />,
    elastic: (
      <Fenced>
        <Value of={l1Ratio} />
        <Norm p={1} />
        <mo>+</mo>
        <Value of={1 - l1Ratio} />
        <Norm p={2} squared />
      </Fenced>
    ),
  }[penalty];
  return (
    <>
      <mrow />
      <mo>+</mo>
      <Value of={lambda} symbol="λ" />
      <mspace width="0.15em" />
      {term}
    </>
  );
}

/** One unbroken run of mathematics. A formula made of several wraps between them. */
export function Maths({ colour, children }: { colour?: Colour; children: ComponentChildren }) {
  return <math style={colour && { color: cssColour(colour) }}>{children}</math>;
}

interface ObjectiveProps extends PenaltyProps {
  loss: keyof typeof LOSSES;
  /** Writes the constrained form, ‖w‖ₚ ≤ θ, in place of a penalty. */
  radius?: number;
  /** The objective's value, after an equals sign. */
  value?: number;
  /** The colour of the penalty or constraint. */
  colour?: Colour;
}

export function Objective({ loss, radius, value, colour, ...penalty }: ObjectiveProps) {
  return (
    <span class="objective">
      <Maths>
        <mtext>min</mtext>
        <mspace width="0.35em" />
        {LOSSES[loss]}
      </Maths>
      {radius !== undefined ? (
        <Maths colour={colour}>
          <mtext>with</mtext>
          <mspace width="0.35em" />
          <Norm p={penalty.p ?? "p"} />
          <mo>≤</mo>
          <Value of={radius} />
        </Maths>
      ) : (
        (penalty.penalty ?? "none") !== "none" && (
          <Maths colour={colour}>
            <PenaltyTerm {...penalty} />
          </Maths>
        )
      )}
      {value !== undefined && (
        <Maths>
          <mrow />
          <mo>=</mo>
          <Value of={value} />
        </Maths>
      )}
    </span>
  );
}
