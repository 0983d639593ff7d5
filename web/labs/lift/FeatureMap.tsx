import { cssColour } from "../../plot/theme.ts";
import { Maths } from "../../ui/formula.tsx";
import { featuresOf, type Term } from "./terms.ts";
import { PLANE_COLOUR } from "./words.ts";

/** The score, with the features that are in use. */
export function FeatureMap({ terms }: { terms: readonly Term[] }) {
  const factor = (power: number, column: number) => {
    const parts = [<mi key="x">x</mi>, <mn key="column">{column + 1}</mn>];
    if (power === 0) return null;
    return power === 1 ? (
      <msub>{parts}</msub>
    ) : (
      <msubsup>
        {parts}
        <mn>{power}</mn>
      </msubsup>
    );
  };
  return (
    <Maths>
      <mi>f</mi>
      <mo>=</mo>
      <mi class="vector">w</mi>
      <mo>·</mo>
      <mtext>(</mtext>
      {featuresOf(terms).map(({ name, powers }, k) => (
        <mrow key={name} style={k > 1 ? { color: cssColour(PLANE_COLOUR) } : undefined}>
          {k > 0 && <mtext>,&nbsp;</mtext>}
          {powers.map(factor)}
        </mrow>
      ))}
      <mtext>)</mtext>
      <mo>+</mo>
      <mi>b</mi>
    </Maths>
  );
}
