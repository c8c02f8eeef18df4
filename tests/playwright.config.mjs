import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./journeys/support/chromium.mjs";

export default defineConfig({
  testDir: "journeys",
  outputDir: "../target/journeys",
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: chromiumOptions(),
    screenshot: "only-on-failure",
    viewport: { width: 1280, height: 800 },
  },
});
