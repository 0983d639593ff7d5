import { readFileSync } from "node:fs";

export const CORPUS_FILE = new URL("links.json", import.meta.url);

/** Each link, and the numbers that it showed when it was added. */
export const CORPUS = JSON.parse(readFileSync(CORPUS_FILE));

/** The distinct numbers of a link's formula, readouts, tables and plot summaries. */
export function numbersAt(page, link) {
  return page.evaluate(async (fragment) => {
    location.replace(fragment);
    const main = document.querySelector("main");
    do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (main.ariaBusy === "true");
    const alert = main.querySelector('[role="alert"]');
    if (alert) throw new Error(`${fragment}: ${alert.textContent}`);
    const texts = [...main.querySelectorAll(".formula, .stage")].flatMap((part) => {
      const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
      const found = [];
      while (walker.nextNode()) found.push(walker.currentNode.data);
      return found;
    });
    return [...new Set(texts.join(" ").match(/−?\d+(,\d{3})*(\.\d+)?/g))];
  }, link);
}
