import { format } from "d3-format";
import { MODEL_COLOURS } from "../../plot/theme.ts";
import { Ledger } from "../../ui/Ledger.tsx";
import { Panel } from "../../ui/layout.tsx";
import { whole } from "../../words.ts";
import type { Entry } from "./jobs.ts";
import { FOLDS, TEST_SIZE } from "./losses.ts";
import { NAMES, state } from "./state.ts";
import type { Contest } from "./use-contest.ts";

export const percent = format(".1%");

/** Every classifier's mistakes. Picking a row shows that classifier's reasons and margins. */
export function Scoreboard({ contest, focus }: { contest: Contest; focus?: Entry }) {
  const { points, entries, sampled, testError } = contest;
  if (entries.length === 0) return null;
  const test = sampled ? whole(TEST_SIZE) : `${FOLDS} folds`;
  return (
    <Panel id="scores" grow={0}>
      <Ledger
        columns={["Mistakes", `Train (${points.length})`, `Held-out (${test})`]}
        rows={entries.map((entry) => {
          const { player, score } = entry;
          const error = testError(entry);
          return {
            key: player,
            name: NAMES[player],
            colour: MODEL_COLOURS[player],
            cells: [score?.mistakes ?? "no line", error === undefined ? error : percent(error)],
          };
        })}
        picked={focus?.player}
        onPick={(player) => state.set({ focus: player })}
      />
    </Panel>
  );
}
