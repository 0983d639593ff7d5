// Undo and redo for a lab's points, whether a gesture, a preset or a prompt changed them.
import { effect, type Signal, signal } from "@preact/signals";
import { equal } from "../state/equal.ts";
import type { Store, Values } from "../state/store.ts";
import type { PointFields } from "./presets.ts";

type Snapshot = Values<PointFields>;

const DEPTH = 200;

const snapshotOf = ({ data, size, noise, seed, columns, pair, points }: Snapshot): Snapshot => ({
  data,
  size,
  noise,
  seed,
  columns,
  pair,
  points,
});

export class History {
  private readonly past = signal<Snapshot[]>([]);
  private readonly future = signal<Snapshot[]>([]);
  private readonly store: Store<PointFields>;
  private present: Snapshot;
  /** Changes that come from one gesture, such as a drag, are undone together. */
  private gesture: unknown;
  private lastGesture: unknown;

  constructor(store: Store<PointFields>) {
    this.store = store;
    this.present = snapshotOf(store.values);
    effect(() => this.record(snapshotOf(store.values)));
  }

  private record(next: Snapshot): void {
    if (equal(next, this.present)) return;
    const slid = (["size", "noise"] as const).find((key) =>
      equal({ ...this.present, [key]: next[key] }, next),
    );
    const gesture = this.gesture ?? slid;
    if (gesture === undefined || gesture !== this.lastGesture) {
      this.past.value = [...this.past.peek().slice(-DEPTH), this.present];
    }
    if (this.future.peek().length > 0) this.future.value = [];
    this.present = next;
    this.lastGesture = gesture;
  }

  /** Calls with the same `gesture` in a row make one step. */
  setPoints(points: Snapshot["points"], gesture?: unknown): void {
    this.gesture = gesture;
    this.store.set({ points });
    this.gesture = undefined;
  }

  private travel(from: Signal<Snapshot[]>, to: Signal<Snapshot[]>): void {
    const target = from.value.at(-1);
    if (!target) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.present];
    this.present = target;
    this.lastGesture = undefined;
    this.store.set(target);
  }

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }
  get canRedo(): boolean {
    return this.future.value.length > 0;
  }
  undo = (): void => this.travel(this.past, this.future);
  redo = (): void => this.travel(this.future, this.past);
}

const histories = new WeakMap<object, History>();

/** A lab's history outlives its view, as its state does. */
export function historyOf(store: Store<PointFields>): History {
  if (!histories.has(store)) histories.set(store, new History(store));
  return histories.get(store) as History;
}
