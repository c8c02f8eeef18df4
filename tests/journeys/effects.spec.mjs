// Periodic effects in play: applied, ticking, and predicted without a correction.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, test } from "./support/fixtures.mjs";
import { button, expectAtRest, figure, latestRun, openNetworkPanel } from "./support/play.mjs";
import { ROOT, Server } from "./support/server.mjs";

test.use({ reducedMotion: "reduce" });

const ticksOf = ({ events }) => events.filter(({ type }) => type === "effectTicked");

/** The shipped campaign, with a hand that is sure to hold the card and a wolf that will outlast it. */
const branded = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  server: async ({}, use, testInfo) => {
    const pack = testInfo.outputPath("pack");
    cpSync(join(ROOT, "public/content/campaign"), pack, { recursive: true });
    const edit = (file, old, text) => writeFileSync(join(pack, file), readFileSync(join(pack, file), "utf8").replace(old, text));
    edit("classes.yaml", /deck: \[.*\]/, `deck: [${Array(8).fill("ember-brand")}]`);
    edit("opponents.yaml", /hp: \d+/, "hp: 200");
    const server = await new Server("--content", pack).start();
    await use(server);
    await server.remove();
  },
});

branded("a card applies an effect, is barred while it lasts, and its ticks are predicted", async ({ page }) => {
  await page.goto("/play/campaign");
  await openNetworkPanel(page, { latency: 2000 });
  const card = page.getByRole("button", { name: /Ember Brand/ }).first();
  const [, amount, turns] = (await card.textContent()).match(/Burning: (\d+) a turn for (\d+) turns/);
  await card.click();

  await expect(page.locator(".effect-badge")).toHaveText(`Burning ${amount} next turn, ${turns - 1} turns left`);
  await expect(page.locator("body")).toHaveAttribute("data-sync", "pending");
  await expect(card).toBeDisabled();
  await expect(card).toContainText("the target already has Burning");
  await page.getByLabel("Added latency").fill("0");
  await expectAccessible(page);

  for (let turn = 1; turn < turns; turn++) await button(page, "Attack").click();
  await expectAtRest(page);
  await expect(page.locator(".effect-badge")).toHaveCount(0);
  await expect(card).toBeEnabled();
  await expect(page.getByRole("log").getByText(`Burning ticks on Rime Wolf for ${amount}`)).toHaveCount(Number(turns));
  expect(ticksOf(await latestRun(page)).map((tick) => String(tick.amount))).toEqual(Array(Number(turns)).fill(amount));
  await expect(figure(page, "Mismatches")).toHaveText("0");
});

test("a skirmish's effects are predicted tick for tick", async ({ page }) => {
  await page.goto("/play/ember-vault");
  await openNetworkPanel(page);
  let ticks = [];
  while (ticks.filter(({ kind }) => kind === "magic").length < 2) {
    await button(page, "Let tactics play this turn").click();
    await expectAtRest(page);
    ticks = ticksOf(await latestRun(page));
  }
  await expect(page.getByRole("log").getByText(/takes \d+ damage \(\w+\)/)).toHaveCount(ticks.length);
  await expect(figure(page, "Mismatches")).toHaveText("0");
});
