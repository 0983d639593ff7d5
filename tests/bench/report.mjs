/** Starts a Markdown table, and returns the function that prints a row as soon as it is known. */
export function table(title, columns) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map((_, i) => (i === 0 ? "---" : "---:")));
  return row;
}

export const rounded = (value) => String(Number(value.toPrecision(value < 10 ? 2 : 3)));

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
