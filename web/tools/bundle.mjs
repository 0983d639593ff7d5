// Turns web/ and the compiled engine into dist/.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { root, run } from "../../wasm/toolchain/shell.mjs";

const dist = join(root, "dist");
const target = ["es2022", "safari16.4", "firefox115"];

/**
 * Provides `virtual:engine`: Emscripten's loader, and the WASM as gzip in base64. Base64 of the
 * raw bytes would hide their repeats from a server's compression.
 * @returns {import("vite").Plugin}
 */
function engine() {
  const id = "virtual:engine";
  return {
    name: "engine",
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load(source) {
      if (source !== `\0${id}`) return null;
      const loader = readFileSync(join(root, "build/wasm/engine.mjs"), "utf8");
      const wasm = gzipSync(readFileSync(join(root, "build/wasm/engine.wasm")), { level: 9 });
      // The loader never fetches, and a classic worker has no import.meta.
      const portable = loader.replaceAll("import.meta.url", '""');
      return `${portable}\nexport const packedWasm = "${wasm.toString("base64")}";`;
    },
  };
}

/** @param {import("vite").InlineConfig} config */
function emit({ plugins = [], build: options, ...config }) {
  return build({
    root: join(root, "web"),
    configFile: false,
    logLevel: "warn",
    plugins: [engine(), ...plugins],
    build: { outDir: dist, emptyOutDir: false, target, reportCompressedSize: false, ...options },
    ...config,
  });
}

async function emitLibrary() {
  const entry = "engine/index.ts";
  await emit({ build: { lib: { entry, formats: ["es"], fileName: () => "hyperplane.js" } } });
  run("npx", ["tsc", "-p", "web/engine"]);
  writeFileSync(join(dist, "hyperplane.d.ts"), 'export * from "./types/engine/index.js";\n');
}

function emitPage() {
  return emit({
    plugins: [viteSingleFile()],
    worker: { format: "iife", plugins: () => [engine()] },
    build: { modulePreload: false },
  });
}

function emitServer() {
  return emit({
    ssr: { noExternal: true },
    build: { ssr: "tools/serve.ts" },
  });
}

export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  await Promise.all([emitLibrary(), emitPage(), emitServer()]);
  console.log("Built dist/.");
}
