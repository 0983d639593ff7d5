import { commonest, type Grid } from "./grid.ts";

/** Cells parted by any blanks; and by a tab or two blanks, so that a cell may hold single ones. */
export const WORDS = /"[^"]*"|\S+/g;
export const PHRASES = /\S+(?: \S+)*/g;

type Span = [start: number, end: number];

const unquote = (cell: string) => (/^".*"$/.test(cell) ? cell.slice(1, -1) : cell);
const split = (line: string, pattern: RegExp): string[] => line.match(pattern) ?? [];

function spansOf(line: string, pattern: RegExp): Span[] {
  return Array.from(line.matchAll(pattern), ({ index, 0: cell }) => [index, index + cell.length]);
}

/** Where each column lies on a line, if the lines do keep their columns apart. */
function columnSpans(lines: string[], pattern: RegExp): Span[] {
  const [spans = [], ...others] = lines.map((line) => spansOf(line, pattern));
  for (const other of others) {
    other.forEach(([start, end], j) => {
      spans[j] = [Math.min(spans[j][0], start), Math.max(spans[j][1], end)];
    });
  }
  return spans.every(([start], j) => j === 0 || start > spans[j - 1][1]) ? spans : [];
}

/** Puts each phrase in the one column that it stands under, which shows which cells are blank. */
function place(line: string, columns: Span[], pattern: RegExp): string[] | undefined {
  const cells = columns.map(() => "");
  let j = 0;
  for (const [start, end] of spansOf(line, pattern)) {
    while (j < columns.length && columns[j][1] <= start) j++;
    const nextStart = columns[j + 1]?.[0] ?? Infinity;
    if (j === columns.length || end <= columns[j][0] || end > nextStart) return undefined;
    cells[j] = `${cells[j]} ${line.slice(start, end)}`.trim();
  }
  return cells;
}

/** Scans text whose cells are parted by blanks, as programs print tables. */
export function scanSpaced(text: string, pattern: RegExp): Grid["scan"] {
  const sample = text.split("\n", 200).filter((line) => line.trim() !== "");
  const width = commonest(sample.map((line) => split(line, pattern).length));
  const full = sample.filter((line) => split(line, pattern).length === width);
  // The first of them may be a title that happens to have as many words.
  const columns =
    [full, full.slice(1)]
      .map((lines) => columnSpans(lines, pattern))
      .find((spans) => spans.length > 0) ?? [];

  function cellsOf(line: string): string[] {
    const cells = split(line, pattern);
    if (cells.length === width) return cells;
    const others = [
      split(line, PHRASES),
      place(line, columns, PHRASES),
      place(line, columns, WORDS),
      split(line, WORDS),
    ];
    return others.find((other) => other?.length === width) ?? cells;
  }

  return (visit) => {
    for (let start = 0, number = 1; start < text.length; number++) {
      const end = text.indexOf("\n", start) + 1 || text.length;
      const line = text.slice(start, end);
      const cells = line.includes('"') ? cellsOf(line).map(unquote) : cellsOf(line);
      if (visit({ cells, number }) === false) return;
      start = end;
    }
  };
}
