import { expect, expectAccessible, expectSync, PHONE, test } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";
import {
  attack,
  button,
  expectAtRest,
  expectServersDuel,
  figure,
  latestRun,
  link,
  openDuel,
  openNetworkPanel,
  watchAttribute,
} from "./support/play.mjs";

test("the duel is one click from home, and shows its odds before the first move", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /Frost Wolf/ }).click();
  await expect(page).toHaveURL(/\/play\/frost-wolf$/);
  await expect(button(page, "Attack")).toHaveAccessibleDescription(/70% to hit · 7–9 damage/);
  await page.keyboard.press("a");
  await expectServersDuel(page, 1);
  await page.goto("/");
  await page.goto("/play/frost-wolf");
  await expectServersDuel(page, 1);
});

test("at 2 s of latency an attack animates in the next frame, and a whole duel is played ahead", async ({ page }) => {
  await openDuel(page);
  await openNetworkPanel(page, { latency: 2000 });
  const nextFrame = await button(page, "Attack").evaluate(async (attack) => {
    attack.click();
    await new Promise(requestAnimationFrame);
    const moving = document.querySelector(".walker .pose").getAnimations().length > 0;
    return { moving, sync: document.body.dataset.sync, log: document.querySelector("[role=log]").textContent };
  });
  expect(nextFrame).toMatchObject({ moving: true, sync: "pending" });

  // The button would refuse a press if the page ever waited for the server.
  const states = await watchAttribute(page.locator("body"), "data-sync");
  let moves = 1;
  for (; await button(page, "Attack").isEnabled(); moves++) await page.keyboard.press("a");
  await expect(page.getByRole("heading", { name: /Victory|Defeat/ })).toBeVisible();
  expect((await latestRun(page)).sequence).toBeLessThan(moves);

  await expect(figure(page, "Unconfirmed")).toHaveText("0", { timeout: 90_000 });
  await expectServersDuel(page, moves + 1);
  await expect(figure(page, "Mismatches")).toHaveText("0");
  expect(parseInt(await figure(page, "Round trip").textContent())).toBeGreaterThanOrEqual(2000);
  expect(await states()).toEqual(["synced"]);
  const { roll } = (await latestRun(page)).events.find(({ type }) => type === "struck");
  expect(nextFrame.log).toContain(`rolled ${Math.floor(roll * 100) + 1} against 70%`);
});

/** Half speed keeps the move's animation running well after the server has answered. */
async function expectCorrectionAfterTheAnimation(page) {
  for (let presses = 0; presses < 3; presses++) await page.getByRole("button", { name: /^Speed/ }).click();
  const phases = await watchAttribute(page.locator(".stage"), "data-phase");
  const states = await watchAttribute(page.locator("body"), "data-sync");
  const strikesBeforeRewind = await page.locator(".stage").evaluateHandle((stage) => {
    const log = document.querySelector("[role=log]");
    const count = () => log.textContent.split(" attacks ").length - 1;
    const [before, most] = [count(), { strikes: 0 }];
    const note = () => {
      if (stage.dataset.phase === "playing") most.strikes = count() - before;
    };
    new MutationObserver(note).observe(log, { childList: true, subtree: true });
    return most;
  });
  await attack(page);
  // On a slow machine the stage may come to rest before the answer arrives.
  await expect.poll(async () => (await phases()).join(" ")).toMatch(/^playing (idle )?rewinding correcting idle$/);
  expect(await strikesBeforeRewind.jsonValue()).toEqual({ strikes: 2 });
  expect(await states()).toEqual(["pending", "correcting", "synced"]);
  await expect(figure(page, "Mismatches")).toHaveText("1");
}

test("a skewed prediction is corrected after its animation", async ({ page }) => {
  await openDuel(page);
  await openNetworkPanel(page);
  await button(page, "Skew next prediction").click();
  await expectCorrectionAfterTheAnimation(page);
  await expectServersDuel(page, 1);
  await expect(page.getByText("Corrected", { exact: true })).toBeVisible();
});

test("two moves in a second tab are corrected here, and the notice outlives a reload", async ({ page, context }) => {
  await openDuel(page);
  await openNetworkPanel(page);
  const second = await context.newPage();
  await openDuel(second);
  await attack(second, 2);
  await expectAtRest(second);

  await expectCorrectionAfterTheAnimation(page);
  await expectServersDuel(page, 2);
  const notice = page.getByText("1 move did not count");
  await expect(notice).toBeVisible();
  await page.reload();
  await expect(notice).toBeVisible();
  await button(page, "Got it").click();
  await page.reload();
  await expectServersDuel(page, 2);
  await expect(notice).toBeHidden();
});

test("a retreat ends the run, a reload keeps it, and playing again begins another", async ({ page }) => {
  await openDuel(page);
  await button(page, "Retreat").click();
  await answer(page, "Give up the fight");
  await expect(page.getByRole("heading", { name: "Retreat" })).toBeVisible();
  await expectAtRest(page);
  const ended = await latestRun(page);
  expect(ended.view.status).toBe("failed");

  await page.reload();
  await link(page, "Play again").click();
  await attack(page);
  await expectServersDuel(page, 1);
  expect((await latestRun(page)).runId).not.toBe(ended.runId);
});

test("a restart empties the log", async ({ page }) => {
  await openDuel(page);
  await attack(page, 2);
  await button(page, "Restart").click();
  await answer(page, "Begin again");
  await expect(page.getByRole("log")).toHaveText("Round 1");
});

test("with sealed dice no roll is shown until the server has made it", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel(/Sealed dice/).first().check();
  await page.getByRole("link", { name: /Frost Wolf/ }).click();
  await expectSync(page, "synced");
  await openNetworkPanel(page);
  await button(page, "Go offline").click();
  await attack(page);
  await expectSync(page, "offline");
  await expect(page.getByRole("log")).toHaveText("Round 1");
  await expect(button(page, "Attack")).toBeDisabled();

  await button(page, "Go offline").click();
  await expectServersDuel(page, 1);
  await expect(figure(page, "Mismatches")).toHaveText("0");
});

test("an unknown scenario is explained", async ({ page }) => {
  await page.goto("/play/frost-wolff");
  await expect(page.getByRole("alert")).toContainText("frost-wolf");
  await link(page, "Back to the home page").click();
  await expect(link(page, "Play")).toBeVisible();
});

for (const [name, options] of [
  ["a wide light screen", { colorScheme: "light" }],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test.describe(name, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("home and the duel fit and are accessible", async ({ page }) => {
      const expectFit = async () => {
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
        await expectAccessible(page);
      };
      await openDuel(page);
      await expect(page.locator(".arena")).toBeInViewport({ ratio: 1 });
      await expect(button(page, "Attack")).toBeInViewport({ ratio: 1 });
      await openNetworkPanel(page);
      await attack(page);
      await expectServersDuel(page, 1);
      await expectFit();
      await page.goto("/");
      await expect(page.getByRole("list", { name: "Saved runs" })).toContainText("Frost Wolf");
      await expectFit();
    });
  });
}

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

  test("a duel's arena and its attack are in view together", async ({ page }) => {
    await openDuel(page);
    await expect(page.locator(".arena")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Attack")).toBeInViewport({ ratio: 1 });
  });
});
