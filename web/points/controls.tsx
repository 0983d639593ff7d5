// The controls that go with the point editor.

import { useEffect, useId } from "preact/hooks";
import { DataMenu } from "../data/ui/DataMenu.tsx";
import { ClassMark } from "../plot/ClassMark.tsx";
import { isHidden } from "../state/page.ts";
import { Button } from "../ui/Button.tsx";
import { Menu } from "../ui/controls.tsx";
import { openMore } from "../ui/More.tsx";
import { Slider } from "../ui/Slider.tsx";
import { compact } from "../ui/screen.ts";
import { labelsOf } from "./presets.ts";
import type { Points, Tool } from "./use-points.ts";

const UNEDITED = { points: null };

function isSampled({ setup, data }: Points): boolean {
  const preset = setup.presets[data];
  return preset !== undefined && "sample" in preset && !preset.fixed;
}

/** For the toolbar: which data, and another sample or columns. `alongside` is set with new data. */
export function DataChoice({ of, alongside }: { of: Points; alongside?: object }) {
  const { store, setup, data } = of;
  const choice = store.bind("data", { ...UNEDITED, columns: null, pair: null, ...alongside });
  return (
    <div class="joined">
      <DataMenu
        of={{ ...choice, value: data }}
        options={labelsOf(setup.presets)}
        seed={isSampled(of) && store.bind("seed", UNEDITED)}
      />
      {of.cloud?.columns && !compact.value && !isHidden("columns") && !isHidden("more") && (
        <Button icon="table" onClick={openMore}>
          Columns
        </Button>
      )}
    </div>
  );
}

function ColumnMenus({ of: { cloud, store, setup } }: { of: Points }) {
  if (!cloud?.columns || isHidden("columns")) return null;
  const { columns, candidates = [], labels = [], classNames = [] } = cloud;
  const roles = ["Across", "Up", setup.kind === "classes" ? "Classes from" : "Target"];
  const listed = (names: readonly string[]) => names.map((name) => [name, name] as const);
  const swapped = (label: string, i: number) =>
    classNames.map((old, k) => (k === i ? label : old === label ? classNames[i] : old));
  return (
    <>
      {columns.map((name, i) => (
        <Menu
          key={roles[i]}
          label={roles[i]}
          value={name}
          options={listed(candidates[i])}
          onChange={(next) => store.set({ ...UNEDITED, columns: columns.with(i, next) })}
        />
      ))}
      {setup.binary &&
        labels.length > 2 &&
        classNames.map((name, i) => (
          <Menu
            key={i}
            label={i ? "Class +1" : "Class −1"}
            value={name}
            options={listed(labels)}
            onChange={(next) => store.set({ ...UNEDITED, pair: swapped(next, i) })}
          />
        ))}
      {cloud.note && <p class="control-note">{cloud.note}</p>}
    </>
  );
}

/** For the fold: a sample's size and noise, or a table's columns. */
export function DataOptions({ of }: { of: Points }) {
  if (!isSampled(of)) return <ColumnMenus of={of} />;
  return (
    <>
      <Slider of={of.store.bind("size", UNEDITED)} />
      <Slider of={of.store.bind("noise", UNEDITED)} />
    </>
  );
}

function ClassPicker({ of, classes }: { of: Points; classes: number }) {
  const name = useId();
  function pick(index: number): void {
    of.setBrushClass(index);
    if (of.tool === "erase") of.setTool("point");
  }
  return (
    <div class="segments class-picker" role="radiogroup" aria-label="Class of new points">
      {of.classNames.slice(0, classes).map((label, i) => (
        <label key={i} title={`Add points of class ${label}`}>
          <input
            type="radio"
            name={name}
            aria-label={`Class ${label}`}
            checked={i === of.brushClass}
            onChange={() => pick(i)}
          />
          <ClassMark index={i} />
        </label>
      ))}
    </div>
  );
}

const TOOLS: Record<Tool, string> = {
  point: "Add and drag points",
  brush: "Spray points",
  erase: "Erase points (or right-click one)",
};

function useUndoKeys({ history }: Points): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const typing = (event.target as Element).matches("input[type=text], textarea, dialog *");
      const key = event.key.toLowerCase();
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) history.redo();
      else history.undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [history]);
}

/** The tools, a picker among `classes` classes, undo, redo and clear. */
export function PointTools({ of, classes = 0 }: { of: Points; classes?: number }) {
  const { history, shown } = of;
  useUndoKeys(of);
  if (!of.editable) return null;
  return (
    <fieldset class="control point-tools">
      <legend>Edit points</legend>
      {classes > 0 && <ClassPicker of={of} classes={classes} />}
      <div class="button-group">
        {(Object.keys(TOOLS) as Tool[]).map((tool) => (
          <Button
            key={tool}
            icon={tool}
            label={TOOLS[tool]}
            pressed={tool === of.tool}
            onClick={() => of.setTool(tool)}
          />
        ))}
        <Button
          class="quiet"
          icon="undo"
          label="Undo"
          disabled={!history.canUndo}
          onClick={history.undo}
        />
        <Button
          class="quiet"
          icon="redo"
          label="Redo"
          disabled={!history.canRedo}
          onClick={history.redo}
        />
        <Button
          class="quiet"
          icon="trash"
          label="Clear all points"
          disabled={shown.length === 0}
          onClick={() => history.setPoints([])}
        />
      </div>
    </fieldset>
  );
}
