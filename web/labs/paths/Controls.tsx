import { DataMenu } from "../../data/ui/DataMenu.tsx";
import { isHidden } from "../../state/page.ts";
import { Menu, Segmented, Toggle } from "../../ui/controls.tsx";
import { Slider } from "../../ui/Slider.tsx";
import { compact } from "../../ui/screen.ts";
import type { Backdrop, Reading } from "./scene.ts";
import type { Slot } from "./setting.ts";
import { FOR_NEW_DATA, state } from "./state.ts";
import { TableControls } from "./TableControls.tsx";

const GENERATOR = ["rows", "features", "informative", "correlation", "noise"] as const;
const HIGHLIGHT_CHOICES = 100;

/** Unlinking leaves the follower where it is. */
function LinkToggle({ readings }: { readings?: Record<Slot, Reading> }) {
  const follower = state.values.leader === "ridge" ? "lasso" : "ridge";
  const reading = state.values.link ? readings?.[follower] : undefined;
  const rest = reading && {
    [follower]: reading.track.lambdas[Math.round(reading.position)],
    leader: state.defaults.leader,
  };
  return <Toggle of={state.bind("link", rest)} />;
}

export function Controls({
  backdrop,
  readings,
}: {
  backdrop?: Backdrop;
  readings?: Record<Slot, Reading>;
}) {
  const { data, against } = state.values;
  const classes = backdrop?.paths.classes ?? [];
  return (
    <>
      <DataMenu
        of={state.bind("data", FOR_NEW_DATA)}
        seed={data === "synthetic" && state.bind("seed")}
      />
      {!compact.value && <TableControls />}
      {data === "synthetic" && GENERATOR.map((key) => <Slider key={key} of={state.bind(key)} />)}
      {classes.length > 2 && !isHidden("against") && (
        <Menu
          label={state.schema.against.label}
          value={against !== null && classes.includes(against) ? against : classes[0]}
          options={classes.map((label) => [label, label])}
          onChange={(label) => state.set({ against: label })}
        />
      )}
      <Segmented of={state.bind("axis")} />
      <LinkToggle readings={readings} />
      {data !== "synthetic" && (
        <Toggle of={state.bind("standardize", { ridge: "1se", lasso: "1se" })} />
      )}
    </>
  );
}

export function MoreControls({ backdrop }: { backdrop?: Backdrop }) {
  const { data, third, feature } = state.values;
  const names =
    backdrop?.ranking.slice(0, HIGHLIGHT_CHOICES).map((j) => backdrop.paths.names[j]) ?? [];
  return (
    <>
      {compact.value && <TableControls />}
      <Segmented of={state.bind("third")} />
      {third === "elastic" && <Slider of={state.bind("l1Ratio")} />}
      <Slider of={state.bind("folds")} />
      {data === "synthetic" && <Toggle of={state.bind("standardize")} />}
      {!isHidden("feature") && (
        <Menu
          label={state.schema.feature.label}
          value={feature ?? ""}
          options={[["", "No feature"], ...names.map((name) => [name, name] as const)]}
          onChange={(name) => state.set({ feature: name || null })}
        />
      )}
    </>
  );
}
