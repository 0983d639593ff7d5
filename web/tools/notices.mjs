// The credits and licences of everything that the build puts into dist/.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { root } from "../../wasm/toolchain/shell.mjs";

/** @typedef {{ name: string, licence: string, text: string }} Notice */

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8").trim();

/** @type {Notice[]} */
const IN_THE_ENGINE = [
  {
    name: "Eigen",
    licence: "MPL-2.0",
    text:
      "Copyright Gaël Guennebaud, Benoît Jacob and the other Eigen contributors. Eigen is compiled " +
      "into the engine unchanged. It is subject to the terms of the Mozilla Public License, v. 2.0, " +
      "which is at https://mozilla.org/MPL/2.0/. Its source code is at https://gitlab.com/libeigen/eigen.",
  },
  { name: "Emscripten", licence: "MIT", text: read(root, "web/tools/licences/emscripten.txt") },
  { name: "musl", licence: "MIT", text: read(root, "web/tools/licences/musl.txt") },
  {
    name: "LLVM’s C++ runtime",
    licence: "Apache-2.0 WITH LLVM-exception",
    text:
      "Parts of libc++, libc++abi, libunwind and compiler-rt are compiled into the engine. " +
      "Their licence is at https://llvm.org/LICENSE.txt.",
  },
];

/** @returns {Promise<Notice[]>} */
async function dataNotices() {
  /** @type {{ module: typeof import("../data/builtin/catalog.ts") }} */
  const { module } = await runnerImport(join(root, "web/data/builtin/catalog.ts"));
  return [...Object.values(module.BUILTINS), module.QUARTET].map(
    ({ title, description, credit }) => ({
      name: `${title} data`,
      licence: credit,
      text: description,
    }),
  );
}

/** @param {string} folder @returns {Notice} */
function packageNotice(folder) {
  const { name, version, license, author } = JSON.parse(read(folder, "package.json"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file
    ? read(folder, file)
    : `By ${author?.name ?? author}. The package names its licence but has no copy of the text.`;
  return { name: `${name} ${version}`, licence: license, text };
}

/**
 * Adds to `folders` each npm package of which some code ends up in a bundle.
 * @param {Set<string>} folders
 * @returns {import("vite").Plugin}
 */
export function findPackages(folders) {
  return {
    name: "find-packages",
    renderChunk(_code, chunk) {
      for (const [id, { renderedLength }] of Object.entries(chunk.modules)) {
        const folder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
        if (folder && renderedLength > 0) folders.add(folder);
        // read-excel-file has its own copy of this package.
        if (id.includes("/modules/saxen/")) folders.add(join(root, "node_modules/saxen"));
      }
    },
  };
}

/** @param {Iterable<string>} folders */
export async function noticesOf(folders) {
  const packages = [...new Set(folders)].sort().map(packageNotice);
  return [...(await dataNotices()), ...IN_THE_ENGINE, ...packages];
}

/** @param {Notice[]} notices */
export function printNotices(notices) {
  const sections = notices.map(({ name, licence, text }) => `${name}: ${licence}\n\n${text}`);
  const heading = "Hyperplane contains the following data and libraries.";
  return `${[heading, ...sections].join(`\n\n${"-".repeat(79)}\n\n`)}\n`;
}
