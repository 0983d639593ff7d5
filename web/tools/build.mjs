// `npm run build`: installs the packages, compiles the engine and writes dist/.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { compile, configureWasm } from "../../wasm/toolchain/compile.mjs";
import { findToolchain } from "../../wasm/toolchain/provision.mjs";
import { root, run } from "../../wasm/toolchain/shell.mjs";

const installed = join(root, "node_modules/.package-lock.json");
const lock = join(root, "package-lock.json");
if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(lock).mtimeMs - 1000) {
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}

const toolchain = findToolchain();
compile(configureWasm(toolchain), toolchain);

// Imported late: it needs the packages.
const { bundle } = await import("./bundle.mjs");
await bundle();
