import type { View } from "../../points/source.ts";
import { Ledger } from "../../ui/Ledger.tsx";
import { Panel } from "../../ui/layout.tsx";
import { compact, stacked } from "../../ui/screen.ts";
import { isPenalised, type LineKey } from "./models.ts";
import { COLOURS, focusAmong, NAMES, state } from "./state.ts";
import { equationOf, tidy } from "./words.ts";

interface Scored {
  key: LineKey;
  weights: number[];
  bias: number;
  mse?: number;
  mae?: number;
}

/** Each model's equation and errors. The picked one shows its residuals. */
export function Scores(props: { fits: readonly Scored[]; view: View; standardize: boolean }) {
  const { fits, view, standardize } = props;
  const span = view.y[1] - view.y[0];
  const tight = compact.value || stacked.value;
  const errorNames = tight ? ["MSE", "MAE"] : ["Squared error", "Absolute error"];
  const rows = fits.map((fit) => ({
    key: fit.key,
    name: NAMES[fit.key],
    colour: COLOURS[fit.key],
    cells: [equationOf(fit), tidy(fit.mse, span ** 2), tidy(fit.mae, span)],
  }));
  return (
    <Panel id="scores" grow={0}>
      <Ledger
        columns={["Residuals of", "f(x)", ...errorNames]}
        rows={rows}
        picked={focusAmong(fits.map(({ key }) => key))}
        onPick={(focus) => state.set({ focus })}
      />
      {standardize && fits.some(({ key }) => isPenalised(key)) && (
        <p class="control-note">The penalty applies to standardised features.</p>
      )}
    </Panel>
  );
}
