import { MODEL_COLOURS } from "../../plot/theme.ts";
import { Maths } from "../../ui/formula.tsx";

/** The update rule, typeset. */
export function Rule({ hasBias }: { hasBias: boolean }) {
  const [w, x] = ["w", "x"].map((name) => (
    <mi key={name} class="vector">
      {name}
    </mi>
  ));
  return (
    <span class="objective">
      <Maths>
        <mtext>if</mtext>
        <mspace width="0.35em" />
        <mi>y</mi>
        <mi>f</mi>
        <mtext>(</mtext>
        {x}
        <mtext>)</mtext>
        <mo>≤</mo>
        <mn>0</mn>
        <mtext>:</mtext>
        <mspace width="0.6em" />
      </Maths>
      <Maths colour={MODEL_COLOURS.perceptron}>
        {w}
        <mo>←</mo>
        {w}
        <mo>+</mo>
        <mi>y</mi>
        {x}
      </Maths>
      {hasBias && (
        <Maths>
          <mo>,</mo>
          <mspace width="0.4em" />
          <mi>b</mi>
          <mo>←</mo>
          <mi>b</mi>
          <mo>+</mo>
          <mi>y</mi>
        </Maths>
      )}
    </span>
  );
}
