// Turns web/ and the compiled engine into dist/.
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { root, run } from "../../wasm/toolchain/shell.mjs";
import { findPackages, noticesOf, printNotices } from "./notices.mjs";

const dist = join(root, "dist");
const target = ["es2022", "safari16.4", "firefox115"];

/** Browsers decode and parse text faster if it has one byte to a character. */
const ASCII = /** @type {const} */ ({ charset: "ascii" });

/**
 * Writes each character beyond ASCII as a prefix and four hexadecimal digits.
 * @param {string} text
 * @param {string} prefix
 */
const escaped = (text, prefix) =>
  text.replace(
    /[\u0080-\uffff]/g,
    (unit) => prefix + unit.charCodeAt(0).toString(16).padStart(4, "0"),
  );

/** Zopfli's gzip is 5% smaller than zlib's but takes seconds, so the two bundles share one. */
const packedWasm = gzipAsync(readFileSync(join(root, "build/wasm/engine.wasm")), {
  numiterations: 10,
});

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
    async load(source) {
      if (source !== `\0${id}`) return null;
      const loader = readFileSync(join(root, "build/wasm/engine.mjs"), "utf8");
      const wasm = Buffer.from(await packedWasm);
      // The loader never fetches, and a classic worker has no import.meta.
      const portable = loader.replaceAll("import.meta.url", '""');
      const fused = readFileSync(join(root, "build/wasm/fused.wasm"));
      return `${portable}
        export const packedWasm = "${wasm.toString("base64")}";
        export const fusedWasm = new Uint8Array([${fused.join()}]);`;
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
    build: {
      outDir: dist,
      emptyOutDir: false,
      target,
      reportCompressedSize: false,
      ...options,
      rolldownOptions: { checks: { pluginTimings: false }, ...options?.rolldownOptions },
    },
    ...config,
  });
}

/** @param {Set<string>} packages */
async function emitLibrary(packages) {
  const entry = "engine/index.ts";
  await emit({
    plugins: [findPackages(packages)],
    build: {
      lib: { entry, formats: ["es"], fileName: () => "hyperplane.js" },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  run("npx", ["tsc", "-p", "web/engine"]);
  writeFileSync(join(dist, "hyperplane.d.ts"), 'export * from "./types/engine/index.js";\n');
}

/**
 * A classic script, as text that can stand inside a script element.
 * @param {string} entry
 * @param {Set<string>} packages
 */
async function inlineScript(entry, packages) {
  const result = await emit({
    plugins: [findPackages(packages)],
    build: {
      write: false,
      lib: { entry, formats: ["iife"], name: "script" },
      rolldownOptions: { output: ASCII },
    },
  });
  if (!Array.isArray(result)) throw new Error(`${entry} gave no bundle`);
  return result[0].output[0].code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

/** @param {Set<string>} packages */
async function emitPage(packages) {
  const [worker, boot] = await Promise.all([
    inlineScript("engine/worker/worker.ts", packages),
    inlineScript("engine/worker/boot.ts", packages),
    emit({
      plugins: [viteSingleFile(), findPackages(packages)],
      build: { modulePreload: false, rolldownOptions: { output: ASCII } },
    }),
  ]);
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const about = JSON.stringify({ version, notices: await noticesOf(packages) });
  // A saved page is made of the elements that have `data-keep`.
  const html = readFileSync(join(dist, "index.html"), "utf8")
    .replace('<script type="module" crossorigin>', '<script type="module" data-keep>')
    .replace(
      /<style rel="stylesheet" crossorigin>(.*?)(?=<\/style>)/s,
      (_, css) => `<style data-keep>${escaped(css, "\\00")}`,
    )
    .replace('"the build writes the notices here"', () =>
      escaped(about.replaceAll("<", "\\u003c"), "\\u"),
    )
    .replace('"the build writes the first script here"', () => boot)
    .replace("the build writes the worker here", () => worker);
  writeFileSync(join(dist, "index.html"), html);
}

function emitLesson() {
  const folder = join(root, "web/lesson");
  return emit({
    root: folder,
    plugins: [viteSingleFile()],
    build: { modulePreload: false, rolldownOptions: { input: join(folder, "lesson.html") } },
  });
}

/** @param {Set<string>} packages */
async function emitServer(packages) {
  await emit({
    plugins: [findPackages(packages)],
    ssr: { noExternal: true },
    build: { ssr: "tools/serve.ts" },
  });
  chmodSync(join(dist, "serve.js"), 0o755);
}

export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  /** @type {Set<string>[]} */
  const [inPage, inOthers] = [new Set(), new Set()];
  await Promise.all([emitPage(inPage), emitLibrary(inOthers), emitServer(inOthers), emitLesson()]);
  const notices = await noticesOf([...inPage, ...inOthers]);
  writeFileSync(join(dist, "NOTICES.txt"), printNotices(notices));
  console.log("Built dist/.");
}
