// The game's page against the real server: its weight, its start, and how it answers and animates.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../journeys/support/chromium.mjs";
import { Server } from "../journeys/support/server.mjs";
import { grouped, median, report } from "./support/figures.mjs";

/** The "Fast 4G" preset of Chromium's developer tools. */
const FOUR_G = { offline: false, latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 };
const FRAME_MILLIS = 1000 / 60;
const REPEATS = 5;

const server = await new Server().start();
const browser = await chromium.launch(chromiumOptions());

async function inCleanProfile(measure) {
  const context = await browser.newContext({ baseURL: server.url });
  const page = await context.newPage();
  try {
    return await measure(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

async function repeated(measure) {
  const results = [];
  while (results.length < REPEATS) results.push(await inCleanProfile(measure));
  return results;
}

async function open(page, scenario) {
  await page.goto(`/play/${scenario}`);
  await page.waitForSelector("body[data-sync=synced] .stage[data-phase=idle]");
}

async function coldLoad(page, tools, scenario) {
  let bytes = 0;
  tools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", FOUR_G);
  await page.goto(`/play/${scenario}`, { waitUntil: "commit" });
  const playable = await page.waitForFunction(
    () => document.querySelector("body[data-sync=synced] [aria-label=Attack]:enabled") && performance.now(),
  );
  return { bytes, millis: await playable.jsonValue() };
}

/** Runs in the page. Counts the frames from a press to the first in which the walker moves. */
async function framesToAnimate() {
  document.querySelector("[aria-label=Attack]").click();
  for (let frames = 1; ; frames++) {
    await new Promise(requestAnimationFrame);
    if (document.querySelector(".walker .pose").getAnimations().length > 0) return frames;
  }
}

/** Runs in the page. Presses a key whenever the stage is still, and lists the gaps between frames. */
async function frameGaps({ key, presses }) {
  const gaps = [];
  for (let last = await new Promise(requestAnimationFrame); ; ) {
    if (document.querySelector(".stage").dataset.phase === "idle") {
      if (presses-- === 0) return gaps;
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
}

try {
  for (const scenario of ["frost-wolf", "campaign"]) {
    const loads = await repeated((page, tools) => coldLoad(page, tools, scenario));
    const [kilobytes, millis] = [loads[0].bytes / 1000, median(loads.map((load) => load.millis))];
    report(`${scenario}: downloaded`, `${grouped(kilobytes)} kB`, "300 kB", kilobytes <= 300);
    report(`${scenario}: cold load to playable on 4G`, `${grouped(millis)} ms`, "2 s", millis <= 2000);
  }

  for (const latency of [0, 2000]) {
    const frames = await inCleanProfile(async (page, tools) => {
      await open(page, "frost-wolf");
      await tools.send("Network.enable");
      await tools.send("Network.emulateNetworkConditions", { ...FOUR_G, latency });
      return page.evaluate(framesToAnimate);
    });
    report(`press to animation, ${latency} ms of latency`, `frame ${frames}`, "frame 1", frames === 1);
  }

  for (const [scenario, key, presses] of [["frost-wolf", "a", 4], ["crypt", "e", 8]]) {
    const fights = await repeated(async (page, tools) => {
      await open(page, scenario);
      await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      return page.evaluate(frameGaps, { key, presses });
    });
    const gaps = fights.flat();
    const onTime = (100 * gaps.filter((gap) => gap < 1.5 * FRAME_MILLIS).length) / gaps.length;
    report(`${scenario}: frames on time, CPU slowed 4x`, `${onTime.toFixed(1)}% of ${gaps.length}`, "95%", onTime >= 95);
  }
} finally {
  await browser.close();
  await server.remove();
}
