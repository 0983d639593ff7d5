import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/{api,unit}/**/*.test.js"], testTimeout: 120_000 },
});
