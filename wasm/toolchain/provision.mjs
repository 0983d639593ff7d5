// Finds the compilers, or installs the pinned ones into a cache that all of a user's clones share.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, findProgram, root, run } from "./shell.mjs";

const TOOLS = ["emscripten=4.0.9", "eigen=5.0.1", "gtest", "cmake", "ninja", "clang-tools=21"];
// conda-forge's Emscripten pins Binaryen 117, which cannot finish an optimised link.
const BINARYEN = ["binaryen=121"];
const OLDEST_EMSCRIPTEN = 4;
const EIGEN_HOMES = ["/usr", "/usr/local", "/opt/homebrew"];

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hyperplane");

/** @typedef {{ env: NodeJS.ProcessEnv, cmakeOptions: string[] }} Toolchain */

/**
 * The folder that holds these conda-forge packages, installed on first use.
 * @param {string[]} packages
 */
export function provision(packages) {
  const prefix = join(cache, createHash("sha1").update(packages.join()).digest("hex").slice(0, 8));
  const finished = join(prefix, ".complete");
  if (existsSync(finished)) return prefix;

  const installer =
    findProgram("micromamba", "mamba", "conda") ??
    fail(
      "Hyperplane needs a C++ toolchain. Install one of these, and run this again:\n" +
        "  - micromamba, mamba or conda, which will fetch the pinned toolchain (2.2 GB); or\n" +
        `  - Emscripten ${OLDEST_EMSCRIPTEN} or later, CMake 3.20, Eigen 3.4 and, for the tests, ` +
        "GoogleTest and a C++20 compiler.",
    );
  console.log(`Installing ${packages.join(", ")} into ${prefix}. This happens once.`);
  rmSync(prefix, { recursive: true, force: true });
  run(installer, [
    "create",
    "-y",
    "-p",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
  writeFileSync(finished, "");
  return prefix;
}

/**
 * The tools of a conda prefix. Its GoogleTest links only with its own compiler.
 * @param {string} prefix
 * @param {NodeJS.ProcessEnv} env
 * @returns {Toolchain}
 */
function toolchainIn(prefix, env) {
  return {
    env: {
      ...env,
      PATH: join(prefix, "bin") + delimiter + env.PATH,
      CXX: join(prefix, "bin/clang++"),
    },
    cmakeOptions: [`-DCMAKE_PREFIX_PATH=${prefix}`, `-DEigen3_DIR=${eigenIn(prefix)}`],
  };
}

/** @returns {Toolchain} */
export function pinnedToolchain() {
  const tools = provision(TOOLS);
  const { env, cmakeOptions } = toolchainIn(tools, {
    ...process.env,
    EM_BINARYEN_ROOT: provision(BINARYEN),
  });
  return { env, cmakeOptions: ["-GNinja", ...cmakeOptions] };
}

/** @param {string} prefix */
const eigenIn = (prefix) => join(prefix, "share/eigen3/cmake");

/** Whether the Emscripten on PATH is recent and can finish an optimised link. */
function installedEmscriptenFits() {
  const version = spawnSync("em++", ["-dumpversion"], { encoding: "utf8" }).stdout;
  if (!(Number.parseInt(version, 10) >= OLDEST_EMSCRIPTEN)) return false;
  mkdirSync(join(root, "build"), { recursive: true });
  const probe = ["-O3", "-xc++", "-", "-o", join(root, "build/probe.js")];
  return spawnSync("em++", probe, { input: "int main() {}" }).status === 0;
}

/**
 * The machine's own tools if they fit, or else the pinned ones.
 * @returns {Toolchain}
 */
export function findToolchain() {
  const installedEigens = [process.env.Eigen3_DIR ?? "", ...EIGEN_HOMES.map(eigenIn)];
  if (!findProgram("cmake") || !installedEmscriptenFits()) return pinnedToolchain();
  const prefix = join(findProgram("em++") ?? "", "../..");
  if (["conda-meta", "share/eigen3"].every((part) => existsSync(join(prefix, part)))) {
    return toolchainIn(prefix, process.env);
  }
  const eigen = installedEigens.find(existsSync) ?? eigenIn(provision(["eigen=5.0.1"]));
  return { env: process.env, cmakeOptions: [`-DEigen3_DIR=${eigen}`] };
}
