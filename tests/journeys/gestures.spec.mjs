// A second press does nothing final, and fast deliberate play loses no press.
import { Board } from "./support/board.mjs";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.mjs";
import { answer, doubleTap } from "./support/gestures.mjs";
import { button, expectAtRest, latestRun, openDuel } from "./support/play.mjs";

test.use({ reducedMotion: "reduce" });

async function commandsSent(page) {
  await expectAtRest(page);
  return (await latestRun(page)).sequence;
}

test("Retreat and Restart ask in the other half of the window, and no repeated press answers", async ({ page }) => {
  await openDuel(page);
  const question = page.getByRole("alertdialog");
  for (const name of ["Retreat", "Restart"]) {
    const asker = await button(page, name).boundingBox();
    await button(page, name).dblclick();
    await expect(question.getByRole("button", { name: "Cancel" })).toBeFocused();
    const { y, height } = await question.boundingBox();
    expect(y > asker.y + asker.height || y + height < asker.y).toBe(true);
    await page.keyboard.press("a");
    await page.keyboard.press("Escape");
    await expect(button(page, name)).toBeFocused();
  }

  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(question).toBeVisible();
  await expectAccessible(page);
  expect(await commandsSent(page)).toBe(0);
  await answer(page, "Begin again");
  await expect.poll(() => commandsSent(page)).toBe(1);
});

test("a double click ends one turn", async ({ page }) => {
  const board = new Board(page);
  await board.hurry();
  await board.open("lair");
  await button(page, "End turn").dblclick();
  expect(await commandsSent(page)).toBe(1);
});

test.describe("by the real clock", () => {
  test.use({ pausesBetweenGestures: false });

  test("every press of Attack counts", async ({ page }) => {
    await openDuel(page);
    await button(page, "Attack").click({ clickCount: 3 });
    expect(await commandsSent(page)).toBe(3);
  });

  test("a double click plays one card, and a player who insists plays the next", async ({ page }) => {
    await page.goto("/play/campaign");
    const card = page.getByRole("group", { name: "Hand" }).getByRole("button").first();
    await card.dblclick();
    expect(await commandsSent(page)).toBe(1);
    await expect(async () => {
      await page.getByRole("group", { name: "Hand" }).getByRole("button").first().click();
      expect(await commandsSent(page)).toBeGreaterThan(1);
    }).toPass();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap plays one card", async ({ page }) => {
    await page.goto("/play/campaign");
    await doubleTap(page.getByRole("group", { name: "Hand" }).getByRole("button").first());
    expect(await commandsSent(page)).toBe(1);
  });
});
