// Builds results from the steps that wasm/bindings/values.cpp writes down.

enum Step {
  /** These make a value: `{}`, `[]`, or a copy of some numbers in the engine's memory. */
  Object,
  Array,
  Numbers,
  Runs,
  WholeNumbers,
  Floats,
  Integers,
  /** These change one. */
  SetNumber,
  SetFlag,
  SetWord,
  SetValue,
  Push,
  Deliver,
}

const STEP_LENGTH = 5;

/** Adding 0 turns −0, which JSON cannot hold, into 0. */
function list(doubles: Float64Array, start: number, length: number): number[] {
  const values = new Array<number>(length);
  for (let i = 0; i < length; i++) values[i] = doubles[start + i] + 0;
  return values;
}

function lists(doubles: Float64Array, start: number, count: number, length: number): number[][] {
  const runs: number[][] = [];
  for (let k = 0; k < count; k++) runs.push(list(doubles, start + k * length, length));
  return runs;
}

/** Apart from `list`, so that each loop sees one kind of array and stays fast. */
function integerList(integers: Int32Array, start: number, length: number): number[] {
  const values = new Array<number>(length);
  for (let i = 0; i < length; i++) values[i] = integers[start + i];
  return values;
}

export class ValueBuilder {
  private readonly memory: WebAssembly.Memory;
  private readonly words = new Map<number, string>();
  private doubles = new Float64Array();
  private integers = new Int32Array();
  private values: unknown[] = [];

  constructor(memory: WebAssembly.Memory) {
    this.memory = memory;
  }

  private word(address: number): string {
    let word = this.words.get(address);
    if (word === undefined) {
      const bytes = new Uint8Array(this.memory.buffer, address);
      word = String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
      this.words.set(address, word);
    }
    return word;
  }

  private make(step: Step, start: number, count: number, length: number): unknown {
    if (step === Step.Object) return {};
    if (step === Step.Array) return [];
    if (step === Step.Numbers) return list(this.doubles, start, length);
    if (step === Step.Runs) return lists(this.doubles, start, count, length);
    if (step === Step.WholeNumbers) return integerList(this.integers, start, length);
    return (step === Step.Floats ? this.doubles : this.integers).slice(start, start + length);
  }

  private field(step: Step, number: number): unknown {
    if (step === Step.SetNumber) return number + 0;
    if (step === Step.SetFlag) return number === 1;
    return step === Step.SetWord ? this.word(number | 0) : this.values[number | 0];
  }

  /** Carries out `count` steps, and returns the result if the last delivers it. */
  play(start: number, count: number): unknown {
    // Views are emptied when the memory grows.
    if (this.doubles.length === 0) {
      this.doubles = new Float64Array(this.memory.buffer);
      this.integers = new Int32Array(this.memory.buffer);
    }
    const { doubles, values } = this;
    for (let at = start; at < start + count * STEP_LENGTH; at += STEP_LENGTH) {
      const step: Step = doubles[at] | 0;
      const place = doubles[at + 1] | 0;
      const first = doubles[at + 2] | 0;
      if (step <= Step.Integers) {
        values[place] = this.make(step, first, doubles[at + 3] | 0, doubles[at + 4] | 0);
      } else if (step <= Step.SetValue) {
        const record = values[place] as Record<string, unknown>;
        record[this.word(first)] = this.field(step, doubles[at + 3]);
      } else if (step === Step.Push) (values[place] as unknown[]).push(values[first]);
      else return values[place];
    }
    return null;
  }

  /** Lets go of the last call's values, whether or not it came to a result. */
  forget(): void {
    this.values = [];
  }
}
