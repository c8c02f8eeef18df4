// Random presses on every screen. MONKEY_SEED and MONKEY_STEPS try other and longer walks.
import { boardDifferences, deadEnds, Drafts, EndedRuns } from "./monkey/checks.mjs";
import { ifNavigating, Monkey } from "./monkey/monkey.mjs";
import { SCREENS } from "./monkey/screens.mjs";
import { expect, PHONE, test } from "./support/fixtures.mjs";
import { expectAtRest } from "./support/play.mjs";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 60);
const STEPS_BETWEEN_CHECKS = 15;

test.use({ reducedMotion: "reduce" });

for (const [width, device] of [[360, PHONE], [1280, {}]]) {
  test.describe(`at ${width} px`, () => {
    test.use(device);
    for (const [index, [name, setUp]] of Object.entries(SCREENS).entries()) {
      test(`a monkey does no harm to the ${name}`, async ({ page, hasTouch }, info) => {
        info.setTimeout(info.timeout + STEPS * 1000);
        const { address, drafts: originals = {} } = await setUp(page);
        const monkey = new Monkey(page, SEED * 100_000 + width * 10 + index, hasTouch);
        const [runs, drafts] = [new EndedRuns(page), new Drafts(page, originals)];
        const expectNone = (check) => {
          const message = `after ${monkey.trail.slice(-30).join("; ")}`;
          return expect.poll(() => check().catch(ifNavigating(["it is loading"])), { message }).toEqual([]);
        };
        page.on("pageerror", ({ stack }) => console.log(`${stack}\nIt threw after ${monkey.trail.slice(-30).join("; ")}`));
        await page.addInitScript(() => (Error.stackTraceLimit = 50));
        await page.goto(address);

        for (let step = 1; step <= STEPS; step++) {
          await expectNone(() => deadEnds(page, monkey));
          await monkey.step();
          if (step % STEPS_BETWEEN_CHECKS > 0) continue;
          await monkey.calmDown();
          await expectNone(() => deadEnds(page));
          await expectNone(() => boardDifferences(page));
          await expectNone(() => runs.unconfirmed(monkey.confirmed));
          await expectNone(() => drafts.lost(monkey.confirmed));
          // It may have wandered off, or ended the run.
          if (new URL(page.url()).pathname !== new URL(address, page.url()).pathname) await page.goto(address);
        }
      });
    }
  });
}

test("each of the monkey's checks fires on the fault that it is for", async ({ page }) => {
  const { drafts: originals } = await SCREENS["effect designer"](page);
  const drafts = new Drafts(page, originals);
  expect(await drafts.lost([])).toEqual([]);
  await page.evaluate(([removed, replaced]) => {
    localStorage.removeItem(removed);
    localStorage.setItem(replaced, '{"text":""}');
  }, Object.keys(originals));
  expect(await drafts.lost([])).toEqual([expect.stringMatching(/is gone/), expect.stringMatching(/first text/)]);

  for (const screen of [SCREENS.skirmish, SCREENS.duel]) {
    await page.goto((await screen(page)).address);
    await expectAtRest(page);
    expect(await boardDifferences(page)).toEqual([]);
    await page.evaluate(() => {
      for (const hp of document.querySelectorAll(".piece text")) hp.textContent = "1";
      for (const bar of document.querySelectorAll("[role=meter]")) bar.ariaValueNow = "1";
    });
    expect(await boardDifferences(page)).toHaveLength(1);
  }

  const runs = new EndedRuns(page);
  await page.evaluate(() => fetch("api/players", { method: "DELETE" }));
  expect([await runs.unconfirmed([]), await runs.unconfirmed(["Delete?"])]).toEqual([[expect.stringMatching(/DELETE/)], []]);

  await page.locator("main").evaluate((main) => main.replaceChildren("Nothing to press"));
  expect(await deadEnds(page)).toHaveLength(1);
});
