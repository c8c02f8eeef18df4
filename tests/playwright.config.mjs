import { defineConfig } from "@playwright/test";
import { chromiumOptions, onPath } from "./journeys/support/chromium.mjs";

const ENGINES = "engines.spec.mjs";

export default defineConfig({
  testDir: "journeys",
  outputDir: "../target/journeys",
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    { name: "chromium", testIgnore: ENGINES },
    { name: "firefox", testMatch: ENGINES },
    // Its driver is packaged for Linux alone; `./x test` installs it wherever there is `apt-get`.
    ...(onPath("WebKitWebDriver") ? [{ name: "webkit", testMatch: ENGINES }] : []),
  ],
  use: {
    actionTimeout: 20_000,
    launchOptions: chromiumOptions(),
    screenshot: "only-on-failure",
    viewport: { width: 1280, height: 800 },
  },
});
