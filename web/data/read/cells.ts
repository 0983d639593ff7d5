import type { Cell } from "./grid.ts";
import { Form, type Numeral, readBareNumber } from "./numbers.ts";

const numeral: Numeral = { value: 0, form: Form.Exact };

/** A distinct text in a column. */
export interface Entry {
  text: string;
  count: number;
  /** The index of its first cell. */
  first: number;
}

/**
 * One column's cells before its kind is known, at nine bytes each. A bare number is kept as its
 * value; any other text is kept once, and its cells hold its index in `entries`.
 */
export class Cells {
  readonly values: Float64Array;
  readonly forms: Uint8Array;
  /** How many cells have each form. */
  readonly counts = new Uint32Array(Form.Text + 1);
  readonly entries: Entry[] = [];
  length = 0;
  /** Whether any cell had spaces round it. */
  padded = false;
  private readonly indices = new Map<string, number>();

  /** With `verbatim`, numbers too are kept as they were written. */
  constructor(
    capacity: number,
    private readonly verbatim: boolean,
  ) {
    this.values = new Float64Array(capacity);
    this.forms = new Uint8Array(capacity);
  }

  add(cell: Cell = ""): void {
    if (typeof cell === "number") {
      if (this.verbatim) this.addText(String(cell));
      else this.push(cell, Form.Exact);
    } else if (!this.addNumber(cell)) {
      const text = cell.trim();
      if (text !== cell) this.padded = true;
      if (text === "") this.push(Number.NaN, Form.Blank);
      else if (text === cell || !this.addNumber(text)) this.addText(text);
    }
  }

  get bareNumbers(): number {
    return this.length - this.counts[Form.Blank] - this.counts[Form.Text];
  }

  private addNumber(text: string): boolean {
    if (this.verbatim || !readBareNumber(text, numeral)) return false;
    this.push(numeral.value, numeral.form);
    return true;
  }

  private addText(text: string): void {
    let index = this.indices.get(text);
    if (index === undefined) {
      index = this.entries.push({ text, count: 0, first: this.length }) - 1;
      this.indices.set(text, index);
    }
    this.entries[index].count++;
    this.push(index, Form.Text);
  }

  private push(value: number, form: Form): void {
    this.values[this.length] = value;
    this.forms[this.length++] = form;
    this.counts[form]++;
  }
}
