import { drawn, parseShown } from "./page.js";

/** The cells of one row of the lab's table of models, as text. */
export async function cellsOf(page, key) {
  await drawn(page);
  return page.locator(`[data-row="${key}"] td`).allInnerTexts();
}

export const numbersOf = async (page, key) => (await cellsOf(page, key)).map(parseShown);
