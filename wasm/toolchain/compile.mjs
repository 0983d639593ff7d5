// The two CMake builds: the engine for WebAssembly, and the core with its tests for this machine.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

/** @typedef {import("./provision.mjs").Toolchain} Toolchain */

/**
 * Configures a build folder, afresh if it was last configured in another way.
 * @param {string} folder
 * @param {[string, ...string[]]} command
 * @param {Toolchain} toolchain
 */
function configure(folder, [program, ...args], { env, cmakeOptions }) {
  const record = join(root, folder, "configured-with.txt");
  const all = [...args, "-S.", `-B${folder}`, ...cmakeOptions];
  if (existsSync(record) && readFileSync(record, "utf8") === all.join(" ")) return folder;
  rmSync(join(root, folder), { recursive: true, force: true });
  run(program, all, env);
  writeFileSync(record, all.join(" "));
  return folder;
}

/** @param {Toolchain} toolchain */
export function configureWasm(toolchain) {
  return configure("build/wasm", ["emcmake", "cmake"], toolchain);
}

/**
 * @param {Toolchain} toolchain
 * @param {boolean} sanitize
 */
export function configureNative(toolchain, sanitize) {
  // -O1 without NDEBUG keeps Eigen's assertions, and compiles quickly.
  const options = ["-DCMAKE_BUILD_TYPE=Checked", "-DCMAKE_CXX_FLAGS_CHECKED=-O1"];
  const folder = sanitize ? "build/sanitized" : "build/native";
  return configure(folder, ["cmake", ...options, `-DHYPERPLANE_SANITIZE=${sanitize}`], toolchain);
}

/**
 * @param {string} folder
 * @param {Toolchain} toolchain
 */
export function compile(folder, { env }) {
  run("cmake", ["--build", folder, "--parallel", String(availableParallelism())], env);
}
