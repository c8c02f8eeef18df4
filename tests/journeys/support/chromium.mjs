// Finds the Chromium that journeys and benchmarks drive.
import { accessSync, constants, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path of the first program on PATH that has one of these names. */
export function onPath(...names) {
  return process.env.PATH.split(delimiter).flatMap((dir) => names.map((name) => join(dir, name))).find(isExecutable);
}

/** Launch options for the browser named by CHROMIUM, or else the one on PATH. */
export function chromiumOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath(...NAMES);
  if (!executablePath) throw new Error("Chromium was not found. Put it on PATH, or set CHROMIUM.");
  const driver = JSON.parse(readFileSync(new URL("../../webdriver.json", import.meta.url), "utf8"));
  return { executablePath, args: driver["goog:chromeOptions"].args };
}
