// `npm run bench -- [PART ...] [--seed N] [--rho R] [KIND:ROWSxCOLS ...]`
// Prints the tables of docs/speed.md. Nothing here passes or fails: times depend on the machine.
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { fail, run } from "../../wasm/toolchain/shell.mjs";
import { chromiumPath } from "../browser/browsers.mjs";
import { benchEngine } from "./engine.mjs";
import { benchMemory } from "./memory.mjs";
import { benchPage } from "./page.mjs";
import { benchPeers, benchShapes } from "./peers/race.mjs";

const PARTS = {
  peers: benchPeers,
  shapes: benchShapes,
  engine: benchEngine,
  page: benchPage,
  memory: benchMemory,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, rho: { type: "string", default: "0.5" } },
});
const jobs = positionals.filter((word) => word.includes(":"));
const named = positionals.filter((word) => !word.includes(":"));
for (const name of named) {
  if (!PARTS[name]) fail(`There is no benchmark "${name}". Choose from: ${Object.keys(PARTS)}.`);
}
if (jobs.length > 0 && !named.includes("peers")) named.push("peers");

run("npm", ["run", "--silent", "build"]);
const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
    await PARTS[name]({ browser, jobs, seed: Number(values.seed), rho: Number(values.rho) });
  }
} finally {
  await browser.close();
}
