// The home page tells the truth about each run, and deletes what it is asked to.
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";
import { attack, button, expectAtRest, finishDuel, fromServer, latestRun, link, openDuel, savedRuns } from "./support/play.mjs";

test.use({ reducedMotion: "reduce" });

const COMMANDS = "**/api/runs/*/commands";

test("home shows the moves that are still being sent, and an export waits for them", async ({ page }) => {
  await openDuel(page);
  const held = new Promise((resolve) => page.route(COMMANDS, resolve, { times: 1 }));
  const moves = await finishDuel(page);
  await link(page, "Augury").click();
  await expect(savedRuns(page)).toContainText(`Saving ${moves} moves`);
  await expect(savedRuns(page)).not.toContainText(/Under way|steps/);
  await button(page, "Export Frost Wolf").click();
  await expect(page.getByText("It will be exported once")).toBeVisible();

  const download = page.waitForEvent("download");
  await (await held).continue();
  expect((await download).suggestedFilename()).toBe(`augury-frost-wolf-${moves + 1}.json`);
  await expect(savedRuns(page)).toContainText(/Victory|Defeat/);
});

test("runs are listed by when they were played, each with how it stands", async ({ page }) => {
  await openDuel(page);
  const first = (await latestRun(page)).runId;
  await openDuel(page, "?new");
  await button(page, "Retreat").click();
  await answer(page, "Give up the fight");
  await expect.poll(async () => (await latestRun(page)).view.status).toBe("failed");
  await page.goto("/play/campaign?new&dice=sealed");
  await expectAtRest(page);
  await openDuel(page, `?run=${first}`);
  await attack(page);
  await expectAtRest(page);

  await link(page, "Augury").click();
  await expect(savedRuns(page)).toContainText([/Under way1 step · begun/, /The long road · at \w/, "Retreat"]);
  await button(page, "Export The Winter Line").click();
  await expect(page.getByRole("alert")).toContainText("only once it has ended");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a run is deleted with its unsent moves, and then everything is", async ({ page, context }) => {
    await page.goto("/play/campaign");
    await expectAtRest(page);
    await openDuel(page);
    await page.route(COMMANDS, (route) => route.abort());
    await attack(page, 2);
    await link(page, "Augury").click();
    await expect(savedRuns(page).first()).toContainText("Not all saved");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await expectAccessible(page);

    await button(page, "Delete Frost Wolf").dblclick();
    await answer(page, "Cancel");
    expect((await fromServer(page, "runs")).runs).toHaveLength(2);
    await button(page, "Delete Frost Wolf").click();
    await answer(page, "Delete the run");
    await expect(savedRuns(page)).toHaveCount(1);
    await page.reload();
    await expect(savedRuns(page)).toContainText(["The Winter Line"]);
    await expect(page.locator(".notices")).toBeEmpty();

    await button(page, "Delete everything").click();
    await answer(page, "Delete them all");
    await expect(page.getByText("None yet")).toBeVisible();
    expect(await context.cookies()).toEqual([]);
  });
});
