// `npm run lint [FILE.cpp ...]`: every linter on everything, or the C++ linters on these files.
import { execFile, execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { configureNative, configureWasm } from "../wasm/toolchain/compile.mjs";
import { pinnedToolchain, provision } from "../wasm/toolchain/provision.mjs";
import { fail, root, run } from "../wasm/toolchain/shell.mjs";

// Always the pinned tools: each release of clang-format and clang-tidy judges differently.
const toolchain = pinnedToolchain();
// From version 22, clang-tidy passes over Eigen's headers, which makes it many times faster.
const clangTidy = `${provision(["clang-tools=22", "clang=22"])}/bin/clang-tidy`;
const output = (program, args) =>
  execFileSync(program, args, { cwd: root, env: toolchain.env, encoding: "utf8" }).trim();

/** clang-tidy does not know em++'s built-in options, so the bindings get them spelt out. */
function tidyOptions(file, native) {
  if (!file.startsWith("wasm/bindings/")) return ["-p", native];
  const builtIn = output("em++", ["--cflags", "-msimd128", "-msse4.2"]).split(" ");
  const ours = ["-std=c++20", "-Iwasm/src", `-isystem${eigenHeaders}`];
  return [
    "--",
    ...builtIn.filter((flag) => !/^-msse|^-mllvm|^-(combiner|enable|disable)-/.test(flag)),
    ...ours,
  ];
}

async function tidy(files) {
  configureWasm(toolchain);
  const native = configureNative(toolchain, false);
  run("cmake", [native], toolchain.env);
  const waiting = [...files];
  const failed = [];
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const args = ["--quiet", file, ...tidyOptions(file, native)];
      await promisify(execFile)(clangTidy, args, { cwd: root, env: toolchain.env }).catch(
        (error) => {
          console.error(error.stdout || error.message);
          failed.push(file);
        },
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) fail(`clang-tidy found faults in ${failed.join(", ")}`);
}

/** The C++ files in the working tree, whether or not their coming or going is staged yet. */
function cppFiles() {
  const known = ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"];
  return output("git", known)
    .split("\n")
    .filter((file) => existsSync(join(root, file)));
}

const eigenHeaders = toolchain.env.CXX.replace(/bin\/clang\+\+$/, "include/eigen3");
const named = process.argv.slice(2);
if (named.length === 0) {
  run("npx", ["biome", "ci", "--error-on-warnings"]);
  run("npx", ["tsc"]);
}
const files = named.length > 0 ? named : cppFiles();
run("clang-format", ["--dry-run", "--Werror", ...files], toolchain.env);
await tidy(files.filter((file) => file.endsWith(".cpp")));
console.log(`No faults in ${files.length} C++ files.`);
