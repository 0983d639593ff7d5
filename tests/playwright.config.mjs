import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./browser/browsers.mjs";

export default defineConfig({
  testDir: "browser",
  outputDir: "../test-results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: chromiumPath() },
  },
});
