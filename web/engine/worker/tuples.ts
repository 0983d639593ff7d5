// Copying a message between threads costs about a microsecond for each array in it, however short.
// So lists of points and the like travel as one block of numbers.

const FEWEST = 16;
const WIDEST = 8;

interface Block {
  tupleWidth: number;
  numbers: Float64Array;
}

function toBlock(list: readonly unknown[]): Block | undefined {
  const tupleWidth = Array.isArray(list[0]) ? list[0].length : 0;
  if (list.length < FEWEST || tupleWidth === 0 || tupleWidth > WIDEST) return undefined;
  const numbers = new Float64Array(list.length * tupleWidth);
  for (let i = 0; i < list.length; i++) {
    const tuple = list[i];
    if (!Array.isArray(tuple) || tuple.length !== tupleWidth) return undefined;
    for (let j = 0; j < tupleWidth; j++) {
      if (typeof tuple[j] !== "number") return undefined;
      numbers[i * tupleWidth + j] = tuple[j];
    }
  }
  return { tupleWidth, numbers };
}

function fromBlock({ tupleWidth, numbers }: Block): number[][] {
  const list: number[][] = [];
  for (let at = 0; at < numbers.length; at += tupleWidth) {
    const tuple: number[] = [];
    for (let j = 0; j < tupleWidth; j++) tuple.push(numbers[at + j]);
    list.push(tuple);
  }
  return list;
}

/** A user's column may be called `tupleWidth`, but no record of theirs holds a typed array. */
const isBlock = (value: object): value is Block =>
  "tupleWidth" in value && "numbers" in value && value.numbers instanceof Float64Array;

/** Applies `change` to the parts of an array or plain object, and copies it only if one changes. */
function mapParts(value: object, change: (part: unknown) => unknown): unknown {
  const isList = Array.isArray(value);
  if (isList ? typeof value[0] !== "object" : value.constructor !== Object) return value;
  let copy: Record<string, unknown> | undefined;
  for (const [key, part] of Object.entries(value)) {
    const changed = change(part);
    if (Object.is(changed, part)) continue;
    copy ??= (isList ? [...value] : { ...value }) as Record<string, unknown>;
    copy[key] = changed;
  }
  return copy ?? value;
}

export function packTuples(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  return (Array.isArray(value) && toBlock(value)) || mapParts(value, packTuples);
}

export function unpackTuples(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  return isBlock(value) ? fromBlock(value) : mapParts(value, unpackTuples);
}
