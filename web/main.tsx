import { effect } from "@preact/signals";
import { render } from "preact";
import "./ui/styles/index.css";
import { LABS } from "./labs/index.ts";
import { applyTheme } from "./plot/theme.ts";
import { postHeight } from "./share/frame-height.ts";
import { servePreview } from "./share/Preview.tsx";
import { currentLab, followLocation } from "./state/location.ts";
import { page, presenting } from "./state/page.ts";
import { App } from "./ui/App.tsx";
import { compact, stacked } from "./ui/screen.ts";

/** The smallest module that uses a SIMD instruction. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15,
  253, 98, 11,
]);

async function start(root: HTMLElement): Promise<void> {
  servePreview();
  // The worker can start only between this thread's tasks, and has more to do than the first render.
  await Promise.all([followLocation(LABS), new Promise((next) => setTimeout(next))]);
  applyTheme();
  effect(() => {
    const { classList } = document.documentElement;
    classList.toggle("embed", page.values.embed);
    classList.toggle("stacked", stacked.value);
    classList.toggle("compact", compact.value);
    classList.toggle("presenting", presenting.value);
    document.title = `${page.values.title || currentLab.value.title} · Hyperplane`;
  });
  root.replaceChildren();
  render(<App />, root);
  postHeight();
}

const root = document.getElementById("app") as HTMLElement;
if (globalThis.WebAssembly?.validate(SIMD_PROBE) && "DecompressionStream" in globalThis) {
  start(root);
} else {
  root.setAttribute("role", "alert");
  root.className = "problem";
  root.textContent =
    "Hyperplane needs WebAssembly with SIMD, which this browser lacks or has switched off. Safari 16.4, Firefox 115, Chrome 111 and later versions have it.";
}
