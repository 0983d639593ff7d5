// `npm test [core] [node] [browser]`: builds, and runs the named suites or all of them.
import { availableParallelism } from "node:os";
import { compile, configureNative } from "../wasm/toolchain/compile.mjs";
import { findToolchain } from "../wasm/toolchain/provision.mjs";
import { fail, run } from "../wasm/toolchain/shell.mjs";
import { chromiumPath, firefoxPath } from "./browser/browsers.mjs";

const SUITES = {
  core() {
    const toolchain = findToolchain();
    const folder = configureNative(toolchain, Boolean(process.env.HYPERPLANE_SANITIZE));
    compile(folder, toolchain);
    const options = ["--output-on-failure", "--no-tests=error", `-j${availableParallelism()}`];
    run("ctest", ["--test-dir", folder, ...options], toolchain.env);
  },
  node: () => run("npx", ["vitest", "run", "--config", "tests/vitest.config.mjs"]),
  browser: () => run("npx", ["playwright", "test", "--config", "tests/playwright.config.mjs"]),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
for (const name of chosen) {
  if (!SUITES[name]) fail(`There is no suite "${name}". Choose from: ${Object.keys(SUITES)}.`);
}
// A missing browser is reported now, not after the build.
if (chosen.includes("browser")) console.log(`Testing with ${chromiumPath()} and ${firefoxPath()}.`);
if (chosen.some((name) => name !== "core")) run("npm", ["run", "build"]);
for (const name of chosen) SUITES[name]();
