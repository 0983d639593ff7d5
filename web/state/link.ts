// The link format: `#v=1&data=cars&lab=paths`. Only values that differ from the defaults appear.
// The page writes the version first and the lab last, so a link with a version and no lab has been
// cut off. A typed link may have any order, and without a version it is of version 1.
import { quote, whole } from "../words.ts";
import { equal } from "./equal.ts";
import { type Hideable, partsOf } from "./parts.ts";
import type { Schema, Values } from "./store.ts";

export type LinkParameters = Map<string, string>;
export type Entry = readonly [key: string, text: string];

/**
 * The first rewrites a link of version 1 as one of version 2, and so on. Add one whenever a
 * default, a key or a preset changes its meaning.
 */
const MIGRATIONS: readonly ((parameters: LinkParameters) => void)[] = [];

const LINK_VERSION = MIGRATIONS.length + 1;
export const MAX_LINK_LENGTH = 500_000;

/** A user's file, which share/attachment.ts reads and writes. */
const FILE_KEYS = ["file", "filename", "reading"];

const CUT_OFF = "This link was cut off before its end, so the demo cannot be shown as it was sent.";
const PROBLEMS_TOLD = 4;

export function entriesOf<S extends Schema>(schema: S, values: Values<S>): Entry[] {
  return Object.entries(schema)
    .filter(([key, field]) => !equal(values[key], field.initial))
    .map(([key, field]) => [key, field.print(values[key])]);
}

export function printLink(lab: string, entries: readonly Entry[] = []): string {
  const pairs = [["v", String(LINK_VERSION)], ...entries, ["lab", lab]];
  const escaped = String(new URLSearchParams(pairs as string[][]));
  // The separators of lists stay readable.
  return `#${escaped.replace(/%2C|%3B|%3A|%7E/g, decodeURIComponent)}`;
}

/** Of a repeated key the last counts, so that whatever is added to a link takes effect. */
export const parametersOf = (fragment: string): LinkParameters =>
  new Map(new URLSearchParams(fragment.replace(/^#/, "")));

function readValues<S extends Schema>(schema: S, parameters: LinkParameters, problems: string[]) {
  const values: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(schema)) {
    const text = parameters.get(key);
    if (text === undefined) continue;
    try {
      values[key] = field.parse(text);
    } catch (error) {
      problems.push(`“${key}” should be ${(error as Error).message}`);
    }
  }
  return values as Partial<Values<S>>;
}

/** Why nothing that a link says of its lab can be trusted, if that is so. */
function refusalOf(fragment: string, parameters: LinkParameters): string | undefined {
  if (fragment.length > MAX_LINK_LENGTH) {
    return `This link is too long to open: the limit is ${whole(MAX_LINK_LENGTH)} characters.`;
  }
  const version = parameters.get("v");
  if (version === undefined) return undefined;
  if (/^\d+$/.test(version) && Number(version) > LINK_VERSION) {
    return `This link needs a newer version of Hyperplane: its format is ${quote(version)}, and this copy reads up to ${LINK_VERSION}.`;
  }
  if (!parameters.get("lab")) return CUT_OFF;
  if (!/^[1-9]\d*$/.test(version)) return `This link has no valid version: ${quote(version)}.`;
  return undefined;
}

function sentenceOf(problems: string[]): string | undefined {
  if (problems.length === 0) return undefined;
  const untold = problems.length - PROBLEMS_TOLD;
  const told = [...problems.slice(0, PROBLEMS_TOLD), ...(untold > 0 ? [`${untold} more`] : [])];
  return `Part of this link was left out: ${told.join("; ")}.`;
}

interface Linkable extends Hideable {
  id: string;
}

interface Demo<L, P extends Schema> {
  lab: L;
  labValues: Partial<Values<Schema>>;
  pageValues: Partial<Values<P>>;
  /** Empty if the link was refused. */
  parameters: LinkParameters;
  problem?: string;
}

/** Never throws: whatever cannot be read keeps its default, and `problem` says so. */
export function readLink<L extends Linkable, P extends Schema>(
  fragment: string,
  labs: readonly L[],
  pageSchema: P,
): Demo<L, P> {
  const parameters = parametersOf(fragment.slice(0, MAX_LINK_LENGTH));
  let refusal = refusalOf(fragment, parameters);
  if (!refusal && parameters.size > 0) {
    const version = Number(parameters.get("v") ?? 1);
    for (const migrate of MIGRATIONS.slice(version - 1)) migrate(parameters);
  }
  const id = parameters.get("lab") ?? labs[0].id;
  const lab = labs.find((candidate) => candidate.id === id) ?? labs[0];
  if (lab.id !== id) {
    const known = labs.map((other) => other.id).join(", ");
    refusal ??= `This link is mistyped or cut off: there is no lab ${quote(id)}. The labs are ${known}.`;
  }
  if (refusal) {
    const { embed, theme } = pageSchema;
    const pageValues = readValues({ embed, theme }, parameters, []) as Partial<Values<P>>;
    return { lab, labValues: {}, pageValues, parameters: new Map(), problem: refusal };
  }

  const problems: string[] = [];
  const labValues = readValues(lab.state.schema, parameters, problems);
  const pageValues = readValues(pageSchema, parameters, problems);
  const known = ["v", "lab", ...FILE_KEYS, ...Object.keys({ ...pageSchema, ...lab.state.schema })];
  for (const [key, text] of parameters) {
    if (!known.includes(key)) problems.push(`${quote(key)} is not a setting of this lab`);
    else if (isGarbled(text, fragment)) problems.push(`some characters of “${key}” are garbled`);
  }
  const parts = partsOf(lab).flatMap((group) => Object.keys(group.parts));
  for (const part of (pageValues.hide ?? []) as readonly string[]) {
    if (!parts.includes(part)) problems.push(`this lab has no ${quote(part)} to hide`);
  }
  return { lab, labValues, pageValues, parameters, problem: sentenceOf(problems) };
}

/** Broken escapes are read as U+FFFD. */
const isGarbled = (text: string, fragment: string): boolean =>
  text.includes("\uFFFD") && !/%EF%BF%BD/i.test(fragment);
