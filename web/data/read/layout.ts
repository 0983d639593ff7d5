// Finds the row of names among the titles, comments and units at the top of a file.
import { type CellType, cellType, KNOWN_UNIT } from "./cell-type.ts";
import { commonest, isFilled, type Row, textOf } from "./grid.ts";
import { CURRENCY } from "./numbers.ts";

export interface Layout {
  /** Absent if the file starts straight with data. */
  header?: Row;
  /** Titles, comments and units: rows above the data that are not the header. */
  skipped: Row[];
  /** The number of the first row that may hold data. */
  firstRow: number;
  /** The first rows of data. */
  body: Row[];
}

/** A row, and how it compares with the rows of data further down. */
interface Line extends Row {
  filled: string[];
  /** How many cells are, and are not, the number or date that their column usually holds. */
  fits: number;
  misfits: number;
  afterGap: boolean;
}

const MOST_DETAILS = 20;

/** For each column, the type of value that most of its lower cells have, if any. */
function valueTypes(rows: Row[]): (CellType | undefined)[] {
  const lower = rows.slice(rows.length >> 1).slice(-40);
  const width = Math.max(0, ...lower.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, j) => {
    const types = lower.map(({ cells }) => cellType(cells[j])).filter((type) => type !== "blank");
    const share = (type: CellType) => types.filter((other) => other === type).length / types.length;
    return (["number", "measure", "time"] as const).find((type) => share(type) >= 0.5);
  });
}

function compare(rows: Row[], expected: (CellType | undefined)[]): Line[] {
  return rows.map((row, i) => {
    const line = {
      ...row,
      filled: row.cells.map(textOf).filter(isFilled),
      fits: 0,
      misfits: 0,
      afterGap: i > 0 && row.number > rows[i - 1].number + 1,
    };
    expected.forEach((type, j) => {
      const found = type && cellType(row.cells[j]);
      if (found && found !== "blank") line[found === type ? "fits" : "misfits"]++;
    });
    return line;
  });
}

/** Whether a row's numbers rise in even steps, as years, wavelengths or column numbers do. */
function evenSteps({ cells }: Row): number[] | undefined {
  const numbers = cells.filter((cell) => cellType(cell) === "number").map(Number);
  const step = numbers[1] - numbers[0];
  return step > 0 && numbers.every((number, j) => number === numbers[0] + j * step)
    ? numbers
    : undefined;
}

function hasNumbersAsNames(line: Line, below: Line[]): boolean {
  const numbers = evenSteps(line);
  if (!numbers || below.length === 0) return false;
  const isYear = (number: number) => Number.isInteger(number) && number >= 1800 && number <= 2100;
  if (numbers.every(isYear)) return !below[0].cells.some((cell) => isYear(Number(cell)));
  const fractions = below.some(({ filled }) => filled.some((text) => /\d[.,]\d/.test(text)));
  const counting = numbers[0] <= 1 && numbers[1] === numbers[0] + 1;
  return (
    !evenSteps(below[0]) &&
    numbers.every(Number.isInteger) &&
    fractions &&
    numbers.length >= (counting ? 3 : 5)
  );
}

const isRemark = ({ filled }: Line) => /^(#|%|\/\/) |^sep=|:$/.test(filled[0]);
const isDetail = ({ filled }: Line) =>
  filled.length === 1 || (filled.length === 2 && cellType(filled[0]) === "text");
const isUnits = ({ filled }: Line) =>
  filled.every(
    (text) => /^([([].*[)\]]|-)$/.test(text) || KNOWN_UNIT.test(text) || CURRENCY.test(text),
  );

/** Of the rows above the data, the one with the most names. */
function pickHeader(candidates: Line[]): Line {
  const merit = (line: Line) =>
    line.filled.length + new Set(line.filled).size - (isRemark(line) || isUnits(line) ? 2.5 : 0);
  return candidates.reduce((best, line) => {
    if (merit(line) !== merit(best)) return merit(line) > merit(best) ? line : best;
    // Straight under a full header, text is a description or a slip. Two cells above one are a remark.
    const follows = !line.afterGap;
    return follows && (line.filled.length > 2 || line.misfits < 2 || line.fits > 0) ? best : line;
  });
}

/** The index of the first row of data, or −1. Details such as "Samples, 12" only look like data. */
function findData(lines: Line[], isData: boolean[]): number {
  const endsDetails = (line: Line, i: number) =>
    !isData[i] &&
    line.misfits > line.fits &&
    lines.slice(0, i).every(isDetail) &&
    (lines.slice(0, i).every(({ filled }) => filled.length < line.filled.length) ||
      (line.afterGap && i < MOST_DETAILS && !lines[i + 1]?.afterGap));
  const end = lines.findLastIndex((line, i) => isData.includes(true, i) && endsDetails(line, i));
  return isData.indexOf(true, end + 1);
}

type Split = { header?: Line; start: number };

/** With no numbers to go by, the first full row holds the names, unless its words recur below. */
function splitLabels(lines: Line[], width: number): Split {
  const index = Math.max(
    0,
    lines.findIndex(
      (line) =>
        line.filled.length >= width - 1 &&
        line.filled.length >= Math.min(2, width) &&
        !isRemark(line),
    ),
  );
  const recurs = lines[index].cells.every((cell, j) =>
    lines.slice(index + 1).some(({ cells }) => textOf(cells[j]) === textOf(cell)),
  );
  return recurs ? { start: index } : { header: lines[index], start: index + 1 };
}

function splitValues(lines: Line[], width: number): Split | undefined {
  const numbered = lines.map(
    (line, i) => i < MOST_DETAILS && hasNumbersAsNames(line, lines.slice(i + 1, i + 20)),
  );
  const isData = lines.map(
    (line, i) => line.fits > line.misfits && !isRemark(line) && !numbered[i],
  );
  const data = findData(lines, isData);
  if (data < 0) return undefined;
  // One cell is a title, unless it names the values beside unnamed row labels.
  const isTitle = ({ filled, cells }: Line) =>
    filled.length === 1 && width > 1 && (width > 2 || isFilled(cells[0]));
  const candidates = lines
    .slice(0, data)
    .filter((line, i) => !isData[i] && !isTitle(line) && (line.misfits > 0 || numbered[i]));
  if (candidates.length === 0) {
    if (lines[data].misfits > 0) return { header: lines[data], start: data + 1 };
    return {
      start: lines.findIndex((line, i) => i === data || !(isTitle(line) || isRemark(line))),
    };
  }
  const header = pickHeader(candidates);
  const describes = (line: Line) =>
    isUnits(line) || isRemark(line) || (line.fits === 0 && line.misfits > 1);
  let start = lines.indexOf(header) + 1;
  while (start < data && describes(lines[start])) start++;
  return { header, start };
}

export function findLayout(sample: Row[]): Layout {
  const lines = compare(sample, valueTypes(sample));
  const width = commonest(lines.map(({ filled }) => filled.length));
  const { header, start } = splitValues(lines, width) ?? splitLabels(lines, width);
  return {
    header,
    skipped: lines.slice(0, start).filter((line) => line !== header),
    firstRow: start > 0 ? lines[start - 1].number + 1 : 1,
    body: lines.slice(start),
  };
}
