// Checks on what callers pass in, and copies into the engine's memory. Nothing is coerced.
import type { FlatMatrix, Numbers, Rows } from "./options.ts";

/** A value as an error message shows it. */
export function describe(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `the BigInt ${value}`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return isList(value) ? "an array" : "an object";
}

export function reject(name: string, expected: string, value: unknown): never {
  throw new Error(`${name} must be ${expected}, but it is ${describe(value)}`);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !isList(value);
}

export function lengthOf(values: unknown, name: string): number {
  return isList(values) ? values.length : reject(name, "an array", values);
}

function holdsOnlyNumbers(values: Numbers): boolean {
  return ArrayBuffer.isView(values) && typeof values[0] === "number";
}

export function copyFinite(values: Numbers, name: string, target: Float64Array): void {
  for (let i = 0; i < target.length; i++) {
    const value = values[i];
    if (!Number.isFinite(value)) {
      reject(name === "y" ? `y in row ${i}` : `${name}[${i}]`, "a finite number", value);
    }
    target[i] = value;
  }
}

function isFlat(matrix: Rows): matrix is FlatMatrix<Numbers> {
  return !Array.isArray(matrix);
}

export function shapeOf(matrix: Rows, name: string): { rows: number; cols: number } {
  if (!isFlat(matrix)) {
    const rows = matrix.length;
    return { rows, cols: rows === 0 ? 0 : lengthOf(matrix[0], `${name} row 0`) };
  }
  if (!isRecord(matrix)) reject(name, "an array of rows or { rows, cols, data }", matrix);
  const { rows, cols, data } = matrix;
  if (!Number.isSafeInteger(rows) || rows < 0) reject(`${name}.rows`, "a count", rows);
  if (!Number.isSafeInteger(cols) || cols < 0) reject(`${name}.cols`, "a count", cols);
  const length = lengthOf(data, `${name}.data`);
  if (length !== rows * cols) {
    throw new Error(`${name}.data has ${length} values, not ${rows} rows × ${cols} columns`);
  }
  return { rows, cols };
}

/** `target` has the size that `shapeOf` gave. NaN and infinities are left for the core to find. */
export function copyRows(matrix: Rows, name: string, target: Float64Array): void {
  if (!isFlat(matrix)) {
    const cols = target.length / matrix.length;
    for (let i = 0; i < matrix.length; i++) {
      const row = matrix[i];
      if (!isList(row)) reject(`${name} row ${i}`, "an array", row);
      if (row.length !== cols) {
        throw new Error(`${name} row ${i} has ${row.length} values, but row 0 has ${cols}`);
      }
      copyCells(row, name, target, i * cols, cols);
    }
  } else if (holdsOnlyNumbers(matrix.data)) target.set(matrix.data);
  else copyCells(matrix.data, name, target, 0, matrix.cols);
}

function copyCells(cells: Numbers, name: string, target: Float64Array, at: number, cols: number) {
  for (let k = 0; k < cells.length; k++) {
    const value = cells[k];
    if (typeof value !== "number") {
      const place = `row ${Math.floor((at + k) / cols)}, column ${(at + k) % cols}`;
      reject(`${name} in ${place}`, "a number", value);
    }
    target[at + k] = value;
  }
}

/** Returns `options` if it is an object, or nothing, with no key outside `known`. */
export function checkOptions<Options extends object>(
  options: Options | undefined,
  known: readonly (keyof Options)[],
): Options | undefined {
  if (options === undefined) return undefined;
  if (!isRecord(options)) reject("The options argument", "an object", options);
  for (const [key, value] of Object.entries(options)) {
    if (value !== undefined && !known.includes(key as keyof Options)) {
      throw new Error(`Unknown option ${describe(key)}: this call takes ${known.join(", ")}`);
    }
  }
  return options;
}
