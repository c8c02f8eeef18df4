// Whatever comes between the page and its runs is named truly, on every screen, with a way on.
import { expect, expectAccessible, expectSync, PHONE, test } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";
import { attack, button, expectAtRest, expectServersDuel, finishDuel, goOffline, latestRun, link, openDuel } from "./support/play.mjs";
import { augury } from "./support/server.mjs";

test.use({ reducedMotion: "reduce" });

const COMMANDS = "**/api/runs/*/commands";
const notices = (page) => page.locator(".notices");

test("a duel finished offline counts its moves, and the next screen has a way back online", async ({ page }) => {
  await openDuel(page);
  await goOffline(page);
  const moves = await finishDuel(page);
  await expect(link(page, "Play again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Attack")).toBeHidden();
  await expect(notices(page)).toContainText(`offline. ${moves} moves will be sent`);
  await expect(button(page, "Go offline")).toHaveAttribute("aria-pressed", "true");

  await button(page, "Go online").click();
  await attack(page);
  await expectServersDuel(page, 1);
  await link(page, "Augury").click();
  await expect(page.getByRole("list", { name: "Saved runs" }).getByText("Under way")).toHaveCount(1);
});

test("moves that are refused while the home page is on show are told of there", async ({ page, context }) => {
  await openDuel(page);
  await goOffline(page);
  await attack(page, 2);
  const other = await context.newPage();
  await openDuel(other);
  await attack(other, 3);
  await expectAtRest(other);

  await link(page, "Augury").click();
  await button(page, "Go online").click();
  const told = /2 moves did not count in a run that you left. This run has been played in another tab/;
  await expect(notices(page)).toContainText(told);
  await page.reload();
  await expect(notices(page)).toContainText(told);
});

test("a browser that stores nothing still sends the moves of a run that was left", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: null }));
  await openDuel(page);
  await goOffline(page);
  await attack(page, 2);
  await link(page, "Augury").click();
  await expect(notices(page)).toContainText("will not store 2 moves, so keep the page open");
  await button(page, "Go online").click();
  await expect.poll(async () => (await latestRun(page)).sequence).toBe(2);
});

test("a busy, full or damaged server is shown in its own words, and no move is lost", async ({ page }) => {
  await openDuel(page);
  await attack(page);
  await expectAtRest(page);
  const faults = [[429, "tooFast"], [503, "unavailable"], [422, "storageFull"], [500, "damaged"]];
  for (const [index, [status, code]] of faults.entries()) {
    await page.route(COMMANDS, (route) => route.fulfill({ status, json: { code, message: `Because of ${code}.` } }));
    await attack(page);
    await expect(notices(page).getByText(`Because of ${code}.`)).toBeVisible();
    await expect(page.getByText(/offline/i)).toHaveCount(0);
    await page.unroute(COMMANDS);
    if (index >= 2) await button(page, "Try again").click();
    await expectServersDuel(page, index + 2);
  }
  await expect(notices(page)).toBeEmpty();
});

test("somebody else's run is not called offline, and a new run is one press away", async ({ page, context }) => {
  await openDuel(page);
  const theirs = `/play/frost-wolf?run=${(await latestRun(page)).runId}`;
  await context.clearCookies();
  for (const cause of ["not signed in", "no such run"]) {
    await page.goto(theirs);
    await expect(notices(page)).toContainText(cause);
    await expect(page.getByText(/offline/i)).toHaveCount(0);
    await link(page, "New run").click();
    await expectServersDuel(page, 0);
  }
});

test("a restored backup corrects an open duel, and says why", async ({ page, server }, info) => {
  await openDuel(page);
  await attack(page);
  await expectAtRest(page);
  augury("backup", "--db", server.database, info.outputPath("backup.db"));
  await attack(page, 2);
  await expectAtRest(page);

  await server.restore(info.outputPath("backup.db"));
  await attack(page);
  await expect(notices(page)).toContainText(/1 move did not count. Play is back at step 1. .* backup/);
  await expectServersDuel(page, 1);
  await attack(page);
  await expectServersDuel(page, 2);
});

test("the moves of a run that a backup lacks are kept until they are discarded", async ({ page, server }, info) => {
  await page.request.put("/api/players");
  augury("backup", "--db", server.database, info.outputPath("backup.db"));
  await openDuel(page);
  await server.restore(info.outputPath("backup.db"));
  await attack(page, 2);
  await expect(notices(page)).toContainText(/2 moves cannot be saved. You have no such run .* backup/);

  await link(page, "Home").click();
  await page.reload();
  await button(page, "Discard").click();
  await answer(page, "Discard the moves");
  await expect(notices(page)).toBeEmpty();
  await link(page, "Quick duel").click();
  await expectAtRest(page);
  await page.reload();
  await expectAtRest(page);
  await expect(notices(page)).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("going offline neither covers nor moves the stage, and a notice covers nothing", async ({ page, context }) => {
    await openDuel(page);
    const place = await page.locator(".arena").boundingBox();
    await context.setOffline(true);
    await attack(page, 2);
    await expectSync(page, "offline");
    await expect(page.getByText("Offline · 2 to send")).toBeInViewport({ ratio: 1 });
    expect(await page.locator(".arena").boundingBox()).toEqual(place);
    expect((await notices(page).locator("p").boundingBox()).height).toBeLessThan(place.y / 2);

    await context.clearCookies();
    await context.setOffline(false);
    await expect(button(page, "Try again")).toBeVisible();
    const { y, height } = await notices(page).boundingBox();
    expect(y + height).toBeLessThanOrEqual((await page.locator(".arena").boundingBox()).y);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await expectAccessible(page);
  });
});
