import { playToTheFirstFork, playUntil, spendPoints, tab } from "./support/campaign.mjs";
import { expect, expectAccessible, expectSync, PHONE, test } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";
import { button, figure, fromServer, latestRun, link, openNetworkPanel } from "./support/play.mjs";

test.use({ reducedMotion: "reduce" });

async function begin(page) {
  await page.goto("/play/campaign");
  await expect(page.getByRole("group", { name: "Hand" })).toBeVisible();
}

async function savedView(page) {
  await expectSync(page, "synced");
  return (await latestRun(page)).view;
}

test("Play opens a card duel, and the default campaign is played to an ending", async ({ page }) => {
  test.setTimeout(900_000);
  await page.goto("/");
  await link(page, "Play").click();
  await expect(page.getByRole("group", { name: "Intent" })).toContainText("damage");
  await expect(page.getByRole("group", { name: "Hand" }).getByRole("button")).toHaveCount(4);

  await playUntil(page, "ending", { after: (kind) => ["choose", "onward"].includes(kind) && spendPoints(page) });
  await expect(page.getByRole("heading", { name: "The end", exact: true })).toBeVisible();
  const view = await savedView(page);
  expect(view.status).toBe("completed");
  expect((await fromServer(page, `content/${view.revision}`)).map[view.progress.node].kind).toBe("ending");
});

test("the result shows each value before and after, and marks a new tier", async ({ page }) => {
  await begin(page);
  do await playUntil(page, "continue");
  while ((await savedView(page)).attempt.result.outcome !== "victory");

  const { encounterSummary, factionRepDeltas } = (await savedView(page)).attempt.result;
  const row = (name) => page.locator(".result .ledger > div", { hasText: name });
  await expect(row("Hit points").locator("strong")).toHaveText(String(encounterSummary.walkerHpFinal));
  const [{ reputationBefore, reputationAfter }] = factionRepDeltas;
  await expect(row("New tier")).toContainText(`${reputationBefore} → ${reputationAfter}`);
  await expectAccessible(page);
});

test("offline, the tree previews, learns and refunds, the deck is rearranged and a road is taken", async ({ page }) => {
  await begin(page);
  await playToTheFirstFork(page);
  const before = await savedView(page);
  await openNetworkPanel(page);
  await button(page, "Go offline").click();

  await tab(page, "Tree").click();
  const [node, stats] = ["Selected node", "Stats"].map((name) => page.getByRole("region", { name }));
  await button(page, "Whetstone").click();
  await expect(button(page, "Learn")).toBeDisabled();
  await button(page, "Hardy").click();
  const [, was, willBe] = (await node.textContent()).match(/Hit points(\d+) → (\d+)/);
  for (const [press, hp] of [["Learn", willBe], ["Refund", was], ["Learn", willBe]]) {
    await button(page, press).click();
    await expect(stats).toContainText(`Hit points${hp}`);
  }

  await tab(page, "Deck").click();
  await page.locator(".card").first().click();
  await page.getByRole("button", { name: /^Move .* to Sleeve$/ }).click();
  await expect(page.getByRole("region", { name: "Sleeve (1 of 4)" })).toContainText("Left behind");
  await page.getByRole("button", { name: /^Case and sleeve/ }).click();
  await expect(page.getByRole("region", { name: "Sleeve (1 of 4)" })).toContainText("Brought to duels");

  await tab(page, "Journey").click();
  const toll = page.getByRole("region", { name: "Map" }).getByRole("button", { name: /Toll.*within reach/ });
  await toll.click();
  await button(page, "Travel").click();
  await expect(page.getByRole("button", { name: /^Fight/ })).toBeVisible();
  expect((await latestRun(page)).sequence).toBe(before.sequence);

  await button(page, "Go offline").click();
  const after = await savedView(page);
  expect(after).toMatchObject({ sequence: before.sequence + 6, progress: { node: "toll" } });
  expect(after.walker).toMatchObject({ tree: { hardy: null }, module: "sleeved", points: before.walker.points - 1 });
  await expect(figure(page, "Mismatches")).toHaveText("0");
});

test("an attempt is listed, watched again and branched from, and its run is untouched", async ({ page }) => {
  await begin(page);
  await page.keyboard.press("1");
  await button(page, "Retreat").click();
  await answer(page, "Give up the fight");
  await expect(page.getByRole("heading", { name: "Retreat" })).toBeVisible();
  const log = await page.getByRole("log").getByText(" attacks ").allTextContents();
  await playUntil(page, "onward");
  await expect(page.getByRole("button", { name: /^Try again/ })).toBeVisible();
  const attempts = page.getByRole("list", { name: "Attempts" }).first();
  await expect(attempts).toContainText(/Attempt 1\s+Retreat/);
  const parent = await latestRun(page);

  await attempts.getByRole("button", { name: "Watch" }).click();
  await expect(page.getByText("Step 3", { exact: true })).toBeVisible();
  await page.getByRole("slider", { name: "Step" }).fill("1");
  await expect(page.getByRole("log")).toContainText("Round 2");
  expect(await page.getByRole("log").getByText(" attacks ").allTextContents()).toEqual(log);

  await button(page, "Branch from here").click();
  await expect(button(page, "Retreat")).toBeEnabled();
  await expect(page.getByRole("log")).toContainText("Round 2");
  expect((await fromServer(page, "runs")).runs[0].parent).toEqual({ runId: parent.runId, sequence: 1 });
  expect((await fromServer(page, `runs/${parent.runId}`)).hash).toBe(parent.hash);
});

test("a class and a mode are chosen at home, and one life has sealed dice and no branches", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: /^Warden/ }).check();
  await page.getByRole("radio", { name: /^One life/ }).check();
  await link(page, "Set out").click();
  await expect(page.getByRole("heading", { name: "Warden" })).toBeVisible();
  expect(await savedView(page)).toMatchObject({ dice: "sealed", walker: { class: "warden" } });
  await tab(page, "Timeline").click();
  await expect(page.getByText("This mode does not allow branches.")).toBeVisible();

  await tab(page, "Profile").click();
  await button(page, "Abandon run").click();
  await answer(page, "End the run");
  await expect(page.getByRole("heading", { name: "You turned back" })).toBeVisible();
});

test("a retreat that would end the run takes a second press", async ({ page }) => {
  await page.goto("/play/campaign-retry");
  await button(page, "Retreat").click();
  expect((await savedView(page)).sequence).toBe(0);
  await answer(page, "End the run");
  await playUntil(page, "ending");
  expect((await savedView(page)).status).toBe("failed");
});

for (const [name, options] of [
  ["a wide dark screen", { colorScheme: "dark" }],
  ["a light phone", { ...PHONE, colorScheme: "light" }],
]) {
  test.describe(name, () => {
    test.use(options);

    test("every screen fits and is accessible", async ({ page }) => {
      await begin(page);
      for (const part of [".arena", ".hand"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await playToTheFirstFork(page);
      const landmarks = { Journey: "Map", Tree: "Passive tree", Deck: "Module", Profile: "Quests", Timeline: "Chapters" };
      for (const [screen, landmark] of Object.entries(landmarks)) {
        await tab(page, screen).click();
        await expect(page.getByLabel(landmark, { exact: true })).toBeVisible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
        await expectAccessible(page);
      }
    });
  });
}
