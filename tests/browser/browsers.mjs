import { fail, findProgram } from "../../wasm/toolchain/shell.mjs";

export function chromiumPath() {
  return (
    process.env.CHROMIUM ??
    findProgram("chromium", "chromium-browser", "google-chrome") ??
    fail(
      "The browser tests need Chromium. Install it (on Debian: apt-get install chromium), " +
        "or set CHROMIUM to the path of a Chromium or Chrome.",
    )
  );
}

export function firefoxPath() {
  return (
    process.env.FIREFOX ??
    findProgram("firefox-esr", "firefox") ??
    fail(
      "The browser tests need Firefox. Install it (on Debian: apt-get install firefox-esr), " +
        "or set FIREFOX to its path.",
    )
  );
}
