// Times the designer's forecasts in Chromium, beside the native binary in the same run.
// It needs the optimised pages in dist/. From the repository's root:
//
//     AUGURY_BIN=target/release/augury node tests/benches/browser-forecast.mjs
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../journeys/support/chromium.mjs";
import { Designer } from "../journeys/support/designer.mjs";
import { ROOT, augury } from "../journeys/support/server.mjs";
import { hostFolder } from "../journeys/support/static-site.mjs";
import { grouped, median, report } from "./support/figures.mjs";

const REPEATS = 3;
const EDITS = 15;

const shipped = (name) => join(ROOT, `public/content/encounters/${name}.yaml`);

/** Runs in the page. Types a value, and times the frames that show 1,000 fights and then all. */
function timeEdit(input, value) {
  const odds = document.querySelector("[data-trials]");
  const tasks = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  const longTasks = [];
  tasks.observe({ type: "longtask" });
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  return new Promise((resolve) => {
    let began, first;
    const changes = new MutationObserver(async (records) => {
      const isDone = odds.ariaBusy === "false";
      const hasNewCount = records.some(({ attributeName }) => attributeName === "data-trials");
      if (isDone || (hasNewCount && odds.dataset.trials >= 1000)) first ??= painted();
      if (!isDone) return;
      changes.disconnect();
      const all = (await painted()) - began;
      longTasks.push(...tasks.takeRecords());
      tasks.disconnect();
      resolve({ first: (await first) - began, all, longest: Math.max(0, ...longTasks.map((task) => task.duration)) });
    });
    changes.observe(odds, { attributeFilter: ["data-trials", "aria-busy"] });
    // In a task of its own, since Chromium does not report the debugger's as long tasks.
    setTimeout(() => {
      began = performance.now();
      input.value = value;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
  });
}

/** Waits out the studies that follow a forecast, which would slow the next measurement. */
function idle({ page }) {
  return page.waitForFunction(() => !document.querySelector("[aria-busy=true]"), null, { timeout: 0 });
}

async function open(browser, site, name, query = "") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.url}design/${query}`);
  const designer = new Designer(page);
  await designer.openFile(shipped(name));
  await idle(designer);
  return designer;
}

/** Fights a second, natively and in one and two workers, taking turns so that drift hits all. */
async function throughput(browser, site, name, trials) {
  const designers = [];
  for (const workers of [1, 2]) {
    const designer = await open(browser, site, name, `?workers=${workers}`);
    await designer.choose("Fights", grouped(trials));
    await idle(designer);
    designers.push(designer);
  }
  const millis = [[], [], []];
  let winRate;
  for (let seed = 2; seed < 2 + REPEATS; seed++) {
    const began = performance.now();
    const native = augury("forecast", shipped(name), "--json", "--threads", "1", "--trials", `${trials}`, "--seed", `${seed}`);
    millis[0].push(performance.now() - began);
    winRate = JSON.parse(native).winRate * 100;
    for (const [index, designer] of designers.entries()) {
      millis[index + 1].push((await designer.page.getByLabel("Seed").evaluate(timeEdit, seed, { timeout: 0 })).all);
      await idle(designer);
      if (Math.abs((await designer.winRate()) - winRate) > 0.051) throw new Error(`The page disagrees on ${name}.`);
    }
  }
  await Promise.all(designers.map(({ page }) => page.close()));
  const [native, one, two] = millis.map((times) => (trials / median(times)) * 1000);
  console.log(`${name}: ${grouped(native)} fights/s on one native thread, win rate ${winRate.toFixed(2)}%`);
  report("  one worker", `${grouped(one)} fights/s, ${((one / native) * 100).toFixed(0)}% of native`, "at least 60%", one >= 0.6 * native);
  report("  two workers", `${grouped(two)} fights/s, ${(two / one).toFixed(2)} times one`, "at least 1.8", two >= 1.8 * one);
}

/** Raises the hit points of the last monster again and again, at the page's 10,000 fights. */
async function edits(browser, site, name) {
  const designer = await open(browser, site, name);
  const field = designer.page.getByLabel("HP", { exact: true }).last();
  const hp = Number(await field.inputValue());
  const times = [];
  for (let more = 1; more <= EDITS; more++) times.push(await field.evaluate(timeEdit, hp + more));
  console.log(`${name}: ${EDITS} edits, ending on a win rate of ${await designer.winRate()}%`);
  await designer.page.close();
  return (key) => times.map((time) => time[key]);
}

function reportLatency(what, times, limit) {
  report(what, `median ${grouped(median(times))} ms, slowest ${grouped(Math.max(...times))} ms`, `${limit} ms`, median(times) <= limit);
}

const site = await hostFolder(join(ROOT, "dist"));
const browser = await chromium.launch(chromiumOptions());
try {
  console.log(`Chromium ${browser.version()}`);
  await throughput(browser, site, "four-orcs", 10_000_000);
  await throughput(browser, site, "crypt", 1_000_000);
  const crypt = await edits(browser, site, "crypt");
  reportLatency("  edit to 1,000 fights plotted", crypt("first"), 100);
  reportLatency("  edit to 10,000 fights plotted", crypt("all"), 250);
  const longest = Math.max(...crypt("longest"));
  report("  longest main-thread task", longest ? `${grouped(longest)} ms` : "none reached 50 ms", "50 ms", longest <= 50);
  const lair = await edits(browser, site, "lair");
  reportLatency("  edit to 10,000 fights plotted", lair("all"), 1000);
} finally {
  await browser.close();
  site.close();
}
