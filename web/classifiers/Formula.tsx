import { MODEL_COLOURS } from "../plot/theme.ts";
import { Maths, Norm, Objective, Value } from "../ui/formula.tsx";
import type { Kind, Tuning } from "./kinds.ts";

const mean = (sign: string) => (
  <msup>
    <mtext>mean</mtext>
    <mo>{sign}</mo>
  </msup>
);

interface FormulaProps extends Tuning {
  kind: Kind;
  objective?: number;
}

/** What a classifier minimises, or how it is made. */
export function Formula({ kind, lambda, penalty, objective }: FormulaProps) {
  const colour = MODEL_COLOURS[kind];
  switch (kind) {
    case "prototype":
      return (
        <Maths>
          <mi class="vector">w</mi>
          <mo>=</mo>
          {mean("+")}
          <mo>−</mo>
          {mean("−")}
        </Maths>
      );
    case "maxMargin":
      return (
        <span class="objective">
          <Maths>
            <mtext>min</mtext>
            <mspace width="0.35em" />
            <mn>½</mn>
            <Norm p={2} squared />
            {objective !== undefined && <mo>=</mo>}
            {objective !== undefined && <Value of={objective} />}
          </Maths>
          <Maths colour={colour}>
            <mtext>with every</mtext>
            <mspace width="0.35em" />
            <mi>y</mi>
            <mi>f</mi>
            <mo>≥</mo>
            <mn>1</mn>
          </Maths>
        </span>
      );
    case "logistic":
      return (
        <Objective
          loss="logistic"
          penalty={penalty}
          lambda={lambda}
          value={objective}
          colour={colour}
        />
      );
    case "svm":
      return (
        <Objective loss="hinge" penalty="l2" lambda={lambda} value={objective} colour={colour} />
      );
    case "perceptron":
      return <Objective loss="perceptron" value={objective} />;
    case "zeroOne":
      return <Objective loss="zero-one" value={objective} />;
  }
}
