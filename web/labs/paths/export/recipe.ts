/** All that a script needs in order to repeat a fit. */
export interface Recipe {
  file: string;
  delimiter: string;
  /** Absent where the file is X with y as its last column. */
  columns?: { target: string; features: string[] };
  /** The columns to read as labels, a class target among them. */
  categories: string[];
  /** For classes: those that get a model of their own, as the file spells them. */
  positives?: string[];
  standardize: boolean;
  /** Absent without a penalty. `l1Ratio` is 0 for L2 and 1 for L1. */
  penalty?: { lambda: number; l1Ratio: number };
  /** Least squares has many solutions, of which the shortest is wanted. */
  deficient: boolean;
}

/** A string literal for Python or R. All but plain ASCII is escaped, so it can only be text. */
export function literal(text: string): string {
  const escaped = text.replace(/["\\]|[^ -~]/gu, (character) => {
    if (character === '"' || character === "\\") return `\\${character}`;
    if (character === "\t") return "\\t";
    const code = (character.codePointAt(0) as number).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
  return `"${escaped}"`;
}

const LINE_LENGTH = 76;

/** Items parted by commas, over as many lines as they need. */
export function wrapped(items: string[]): string {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + item.length < LINE_LENGTH) lines[last] += `, ${item}`;
    else lines.push(item);
  }
  return lines.join(",\n    ");
}

/** The page's objective, for a comment. */
export function objectiveOf({ positives, penalty }: Recipe): string {
  const loss = positives ? "sum(log(1 + exp(-y f)))" : "mean((f - y)^2)";
  if (!penalty) return loss;
  if (penalty.l1Ratio === 0) return `${loss} + lam * sum(w^2)`;
  if (penalty.l1Ratio === 1) return `${loss} + lam * sum(|w|)`;
  return `${loss} + lam * (r * sum(|w|) + (1 - r) * sum(w^2))`;
}

/** Joins the lines of a script, but for those that are false. */
export const script = (...lines: (string | false | undefined)[]): string =>
  lines.filter((line) => typeof line === "string").join("\n");
