import Papa from "papaparse";
import { whole } from "../../words.ts";
import { cellType } from "./cell-type.ts";
import { commonest, type Grid, type Row, sampleRows, textOf } from "./grid.ts";
import { MAX_LINE_LENGTH, MAX_ROWS, requireShape } from "./limits.ts";
import { PHRASES, scanSpaced, WORDS } from "./spaced.ts";

/** Where two fit equally well, the earlier wins: a comma is often only a decimal mark. */
const DELIMITERS = ["\t", ";", "|", ","];
const OTHER_FORMAT = /^\s*(\[\s*[{[]|\{\s*"|<!doctype|<\?xml|<html|%PDF)/i;
const HOW_TO_SAVE = "Open it in a spreadsheet, and save it as “CSV UTF-8” or as .xlsx.";

function decode(bytes: Uint8Array): string {
  const refusal = `This file is not plain UTF-8 text or an .xlsx workbook. ${HOW_TO_SAVE}`;
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(refusal);
  }
  if (text.includes("\0")) throw new Error(refusal);
  if (OTHER_FORMAT.test(text)) {
    throw new Error("This file holds JSON or a document. Save its table as CSV or as .xlsx.");
  }
  return text;
}

function measureLines(text: string): Pick<Grid, "height" | "leastRows"> {
  const filled = /[-+]?[\p{L}\d]/uy;
  let [height, leastRows] = [0, 0];
  for (let start = 0; start < text.length && height <= 2 * MAX_ROWS; height++) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    if (end - start > MAX_LINE_LENGTH) {
      throw new Error(
        `Line ${whole(height + 1)} is longer than the limit of ${whole(MAX_LINE_LENGTH)} characters.`,
      );
    }
    filled.lastIndex = start;
    if (filled.test(text)) leastRows++;
    start = end;
  }
  if (height > 2 * MAX_ROWS) requireShape(height, 1);
  // Between quotes, a line end is part of a cell.
  return { height, leastRows: text.includes('"') ? 0 : leastRows };
}

function scanDelimited(text: string, delimiter: string, strict: boolean): Grid["scan"] {
  // Papa sees an opening quote only straight after the delimiter.
  const paddedQuote = new RegExp(`("[^"]*")|(^|[${delimiter}\n]) +(?=")`, "g");
  const trimmed = text.endsWith(" ") ? `${text}\n` : text;
  const tight = text.includes(' "') ? trimmed.replace(paddedQuote, "$1$2") : trimmed;
  return (visit) => {
    let number = 0;
    Papa.parse<string[]>(tight, {
      delimiter,
      newline: "\n",
      // The fast mode would first split the whole text into lines.
      fastMode: false,
      step({ data, errors }, parser) {
        number++;
        if (strict && errors.length > 0) {
          throw new Error(
            `Row ${whole(number)} has a quotation mark (") that is not closed where its cell ends. Close it or remove it.`,
          );
        }
        if (visit({ cells: data, number }) === false) parser.abort();
      },
    });
  };
}

/** From 0 to 2.5: rows should be equally long, and cells be values or text with no delimiter. */
function tidiness(rows: Row[]): number {
  const width = commonest(rows.map(({ cells }) => cells.length));
  if (width < 2) return 0;
  const even = rows.filter(({ cells }) => cells.length === width).length / rows.length;
  const cells = rows.slice(-20).flatMap((row) => row.cells.slice(0, 50));
  let merit = 0;
  for (const cell of cells) {
    const type = cellType(cell);
    if (type !== "text" && type !== "blank") merit += 1.5;
    else if (!/[\t;|,]|^"/.test(textOf(cell))) merit += 1;
  }
  return even + merit / cells.length;
}

/** Under a name with no delimiter, "1,5" is one value and not two. */
function isOneColumn(head: string): boolean {
  const [name, ...lines] = head.split("\n", 200).filter((line) => line.trim() !== "");
  const values = lines.filter((line) => !line.includes("\t") && cellType(line) !== "text");
  return (
    cellType(name) === "text" &&
    !/[\t;|,]|\s\s/.test(name) &&
    values.length === lines.length &&
    !/\d \d/.test(head)
  );
}

function findDialect(text: string): { delimiter: string; pattern?: RegExp } {
  const lines = text
    .slice(0, 2 * MAX_LINE_LENGTH)
    .trimStart()
    .split("\n", 200);
  const head = lines.join("\n");
  const rate = (scan: Grid["scan"]) => tidiness(sampleRows({ scan }));
  // Blanks are common inside cells, so they must fit clearly better than a delimiter.
  const candidates = [
    { delimiter: "\t", score: isOneColumn(head) ? Infinity : 0 },
    ...DELIMITERS.filter((delimiter) => head.includes(delimiter)).map((delimiter) => ({
      delimiter,
      score: rate(scanDelimited(head, delimiter, false)),
    })),
    ...[PHRASES, WORDS].map((pattern) => ({
      delimiter: " ",
      pattern,
      score: rate(scanSpaced(head, pattern)) - 0.3,
    })),
  ];
  return candidates.reduce((best, candidate) => (candidate.score > best.score ? candidate : best));
}

export function textGrid(bytes: Uint8Array): Grid {
  const text = decode(bytes).replace(/\r\n?/g, "\n");
  const size = measureLines(text);
  const { delimiter, pattern } = findDialect(text);
  const scan = pattern ? scanSpaced(text, pattern) : scanDelimited(text, delimiter, true);
  return { delimiter, ...size, scan };
}
