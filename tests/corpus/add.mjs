// `node tests/corpus/add.mjs LINK…`: records the numbers that these links show in dist/.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../browser/browsers.mjs";
import { open } from "../browser/page.js";
import { CORPUS, CORPUS_FILE, numbersAt } from "./numbers.js";

const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  const page = await browser.newPage();
  await open(page);
  for (const given of process.argv.slice(2)) {
    const link = `#${given.split("#").at(-1)}`;
    if (link in CORPUS) console.log(`Kept as it was: ${link}`);
    else CORPUS[link] = (await numbersAt(page, link)).join(" ");
  }
  writeFileSync(CORPUS_FILE, `${JSON.stringify(CORPUS, null, 2)}\n`);
} finally {
  await browser.close();
}
