// The main journeys, written once for both Firefox and WebKit. They lean on what differs between
// engines: storage, locks, workers, animation, pointer geometry and files.
import { writeFile } from "node:fs/promises";
import { Key } from "selenium-webdriver";
import { augury } from "./support/server.mjs";
import { hostFolder } from "./support/static-site.mjs";
import { expect, test } from "./support/webdriver.mjs";

const SQUARE = 48;

const atRest = (tab) => tab.find("body[data-sync=synced] .stage[data-phase=idle]");
const log = async (tab) => (await tab.texts("[role=log]")).join();

/** Waits for the server's only run to reach this sequence and for the page to rest, and gives the run. */
async function runAt(tab, sequence) {
  await atRest(tab);
  await expect.poll(async () => (await tab.fromServer("runs")).runs[0].sequence).toBeGreaterThanOrEqual(sequence);
  await atRest(tab);
  return tab.fromServer(`runs/${(await tab.fromServer("runs")).runs[0].runId}`);
}

async function expectServersDuel(tab, sequence) {
  const run = await runAt(tab, sequence);
  const { vitals, energy } = run.view.attempt.fight.duel.state;
  const bars = () => [...document.querySelectorAll(".stage [role=meter]")].map((bar) => Number(bar.getAttribute("aria-valuenow")));
  expect(run.sequence).toBe(sequence);
  await expect.poll(() => tab.evaluate(bars)).toEqual([vitals[0].hp, energy, vitals[1].hp]);
}

test("a duel is played, corrected and reloaded", async ({ server, tab }) => {
  await tab.goto(server.url);
  await tab.press(/Frost Wolf/);
  await tab.press(/^Attack/);
  await expectServersDuel(tab, 1);

  await tab.press(/^Network$/);
  await tab.press(/^Skew next prediction$/);
  await tab.type("a");
  await tab.expectText("main", /Corrected/);
  await expectServersDuel(tab, 2);

  await tab.reload();
  await expectServersDuel(tab, 2);
  await tab.expectText("[role=log]", /Round 2.* attacks /s);
});

test("a hero walks to the square that is clicked, and the monsters answer", async ({ server, tab }) => {
  await tab.goto(`${server.url}/play/crypt`);
  const { runId, sequence, view } = await runAt(tab, 0);
  const { fighters, turn } = view.attempt.fight.skirmish.state;
  // One step, so that no trap can cut the walk short.
  const from = fighters[turn.who].square;
  const isBeside = ({ to }) => to && Math.abs(to.x - from.x) + Math.abs(to.y - from.y) === 1;
  const { to } = (await tab.fromServer(`runs/${runId}/legal`)).find(isBeside);
  const pixel = async (middle) => {
    const board = document.querySelector(".board");
    await Promise.allSettled(board.getAnimations().map(({ finished }) => finished));
    const { left, top, width } = board.getBoundingClientRect();
    const scale = width / board.width.baseVal.value;
    return [left + middle[0] * scale, top + middle[1] * scale];
  };
  await tab.clickAt(...(await tab.evaluate(pixel, [(to.x + 0.5) * SQUARE, (to.y + 0.5) * SQUARE])));
  let run = await runAt(tab, sequence + 1);
  const fight = () => run.view.attempt.fight.skirmish.state;
  expect(fight().fighters[turn.who].square).toEqual(to);

  while (fight().round < 2) {
    await tab.type("t");
    run = await runAt(tab, run.sequence + 1);
  }
  const pieces = () =>
    [...document.querySelectorAll(".piece")].map((piece) => {
      const { e, f } = new DOMMatrix(getComputedStyle(piece).transform);
      return `${e},${f}: ${piece.querySelector("text").textContent}`;
    });
  const truth = fight().fighters.map(({ square, vitals }) => `${square.x * SQUARE},${square.y * SQUARE}: ${vitals.hp}`);
  await expect.poll(async () => (await tab.evaluate(pieces)).sort()).toEqual(truth.sort());
});

test("the campaign starts, a card is played, and the tree opens", async ({ server, tab }) => {
  await tab.goto(server.url);
  await tab.press(/^Play$/);
  await atRest(tab);
  await tab.click(await tab.find(".hand .card"));
  await expectServersDuel(tab, 1);
  await tab.press(/^Tree/);
  await tab.press(/^Hardy/);
  await tab.expectText("[aria-label='Selected node']", /Hit points\d+ → \d+/);
});

test("a published site keeps a run in the browser, exports it and imports it", async ({ tab }, info) => {
  augury("publish", "--out", info.outputPath("site"));
  const site = await hostFolder(info.outputPath("site"));
  try {
    await tab.goto(`${site.url}?play=frost-wolf`);
    await tab.press(/^Attack/);
    await tab.expectText("[role=log]", /Round 2/);
    await atRest(tab);
    const played = await log(tab);
    await tab.reload();
    await expect.poll(() => log(tab)).toBe(played);

    // WebDriver cannot answer a browser's own dialog, so the file is caught on its way there.
    await tab.press(/^Augury$/);
    await tab.evaluate(() => {
      URL.createObjectURL = (blob) => ((window.exported = blob.text()), "about:blank");
      HTMLAnchorElement.prototype.click = () => {};
    });
    await tab.press(/^Export/);
    await expect.poll(() => tab.evaluate(() => window.exported)).toBeTruthy();
    await writeFile(info.outputPath("run.json"), await tab.evaluate(() => window.exported));
    await (await tab.find("input[type=file]")).sendKeys(info.outputPath("run.json"));
    await expect.poll(() => log(tab)).toBe(played);
    await tab.press(/^Augury$/);
    await expect.poll(() => tab.texts("[aria-label='Saved runs'] > li")).toHaveLength(2);
  } finally {
    site.close();
  }
});

test("the designer's workers give the command line's odds, and follow an edit that outlives a reload", async ({ server, tab }) => {
  const winRate = async () => {
    await tab.find("[aria-label=Odds][aria-busy=false]");
    return parseFloat((await tab.texts("[aria-label=Odds] output"))[0].replace(/[<>]/, ""));
  };
  await tab.goto(`${server.url}/design`);
  await tab.press(/^Open$/);
  await tab.press(/^Frost Wolf$/);
  const report = JSON.parse(augury("forecast", "public/content/encounters/frost-wolf.yaml", "--json"));
  await expect.poll(winRate).toBeCloseTo(report.winRate * 100, 1);

  const field = () => [...document.querySelectorAll("label")].findLast((label) => /^Hit points/.test(label.textContent)).control;
  await (await tab.evaluate(field)).sendKeys(Key.END, "0");
  await expect.poll(winRate).toBeLessThan(1);
  await tab.reload();
  await expect.poll(winRate).toBeLessThan(1);
});
