// If an old link shows other numbers, write a migration in web/state/link.ts. Only where the same
// model is merely printed otherwise, delete its line and add it again with tests/corpus/add.mjs.
import { CORPUS, numbersAt } from "../corpus/numbers.js";
import { expect, LABS, open, SETTINGS, test } from "./page.js";

for (const id of LABS) {
  const settingsOf = (link) => new URLSearchParams(link.slice(1));
  const links = Object.keys(CORPUS).filter((link) => settingsOf(link).get("lab") === id);

  test(`version 1 links to ${id} show the numbers that they always did`, async ({ page }) => {
    const { data = { takes: [] } } = SETTINGS.labs[id].fields;
    const covered = links.map((link) => settingsOf(link).get("data") ?? data.default);
    const missing = data.takes.filter((preset) => preset !== "file" && !covered.includes(preset));
    expect(missing, "presets without a link in the corpus").toEqual([]);

    await open(page, `lab=${id}`);
    for (const link of links) {
      const shown = await numbersAt(page, link);
      const lost = CORPUS[link].split(" ").filter((number) => !shown.includes(number));
      expect.soft(lost, `${link} shows ${shown.join(" ")}`).toEqual([]);
    }
  });
}
