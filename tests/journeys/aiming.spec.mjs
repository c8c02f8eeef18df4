// Picking targets in a skirmish, by mouse and by touch.
import { Board } from "./support/board.mjs";
import { expect, expectAccessible, PHONE } from "./support/fixtures.mjs";
import { answer, doubleTap } from "./support/gestures.mjs";
import { button, expectAtRest, latestRun } from "./support/play.mjs";
import { testWith } from "./support/staged.mjs";

/** Before the Cleric's first turn, the Imp fells the Squire and the Troll steps onto him. */
const RESCUE = `
name: Rescue
rules: skirmish
options: { deathSaves: true }
map: C..STi
heroes:
  - name: Cleric
    token: C
    hp: 90
    ac: 15
    speed: 1
    initiative: -10
    slots: [2, 1]
    actions:
      - { name: Sacred Flame, spell: true, range: 12, save: { ability: dex, dc: 15, damage: 1d8 } }
      - { name: Healing Word, spell: true, time: bonus, cost: { slot: 1 }, aim: ally, range: 12, heal: 3 }
  - { name: Squire, token: S, hp: 5, ac: 10, initiative: -30, actions: [{ name: Club, toHit: 2, damage: 1 }] }
monsters:
  - { name: Imp, token: i, hp: 50, ac: 10, speed: 0, initiative: 30, actions: [{ name: Spark, spell: true, range: 2, damage: 6 }] }
  - { name: Troll, token: T, hp: 50, ac: 10, speed: 1, initiative: 10, actions: [{ name: Claw, toHit: 2, damage: 1 }] }
`;

/** The Wizard goes first and the Knight second. The dummies do nothing. */
const RANGE = `
name: Range
rules: skirmish
map: |
  .......e........
  ................
  W....d..........
  ................
  ....K...........
  ....f...........
heroes:
  - name: Wizard
    token: W
    hp: 20
    ac: 12
    initiative: 30
    slots: [3, 1]
    actions:
      - { name: A ray with a name that is far too long for a phone, toHit: 5, range: 20, damage: 1d4 }
      - { name: Bolt, cost: { slot: 1 }, area: { shape: line, size: 20 }, save: { dc: 15, damage: 2d6 } }
      - { name: Darts, spell: true, cost: { slot: 1 }, range: 20, targets: 2, damage: 2 }
  - { name: Knight, token: K, hp: 20, ac: 12, initiative: 10, actions: [{ name: Sword, toHit: 5, damage: 1d4, strikes: 2 }] }
monsters:
  - { name: Dummy, token: d, hp: 90, ac: 10, speed: 0, initiative: -10 }
  - { name: Effigy, token: e, hp: 90, ac: 10, speed: 0, initiative: -10 }
  - { name: Post, token: f, hp: 90, ac: 10, speed: 0, initiative: -10 }
`;

const test = testWith({ rescue: RESCUE, range: RANGE });

async function open(page, scenario) {
  const board = new Board(page);
  await board.hurry();
  await board.open(scenario);
  return board;
}

async function expectCommands(page, count) {
  await expectAtRest(page);
  expect((await latestRun(page)).sequence).toBe(count);
}

test("a hero under a monster is healed from the board, and is then shown to be Prone", async ({ page }) => {
  const board = await open(page, "rescue");
  const { Squire, Troll } = await board.pieces();
  expect(Squire).toMatchObject({ x: Troll.x, status: "down" });
  await button(page, "Healing Word").click();
  await expect(board.preview).toContainText("Healing Word on Squire");

  await board.click({ x: 0, y: 0 });
  await expect(page.getByRole("alertdialog")).toContainText("would heal nobody who is hurt");
  await answer(page, "Cancel");
  await board.click({ x: 5, y: 0 });
  await expect(board.preview).toContainText("That is not an ally.");
  await board.click(Squire);
  await expect(board.log).toContainText("Squire comes round, and is Prone");
  const prone = page.getByRole("list", { name: "Initiative order" }).getByRole("img", { name: "Prone" });
  await expect(prone).toBeVisible();

  await page.keyboard.press("a");
  await expect(board.preview).toContainText("Sacred Flame on Troll");
  await page.keyboard.press("Enter");
  await expect(board.log).toContainText("Squire stands up");
  await expect(prone).toBeHidden();
});

test("an aim holds while the mouse crosses the board, and one at nobody is asked about", async ({ page }) => {
  const board = await open(page, "range");
  await button(page, "Bolt").click();
  await board.click({ x: 7, y: 0 });
  await expect(board.preview).toContainText(/Bolt on Effigy.*Click again/);
  await board.hover({ x: 9, y: 5 });
  await button(page, "Level 2").click();
  await expect(board.preview).toContainText("Bolt on Effigy");

  // With no click, it is the square on which the mouse last rested.
  await page.keyboard.press("Escape");
  await button(page, "Bolt").click();
  await board.pass([{ x: 7, y: 0, rest: 400 }, { x: 3, y: 3 }, { x: 1, y: 5 }]);
  await expect(board.preview).toContainText("Bolt on Effigy");

  await board.click({ x: 0, y: 5 });
  await expect(board.preview).toContainText("Nobody is in the area");
  await button(page, "Confirm").click();
  await expect(page.getByRole("alertdialog")).toContainText("Bolt would catch nobody");
  await expectCommands(page, 0);
  await answer(page, "Use it anyway");
  await expect(board.log).toContainText("Wizard uses Bolt at level 1");
});

test("a double click makes one pick, one Cancel and one Confirm, but two attacks on a foe", async ({ page }) => {
  const board = await open(page, "range");
  const { Dummy, Post } = await board.pieces();
  await button(page, "Darts").click();
  await expect(page.locator(".mark-target.suggested")).toHaveCount(1);
  await page.mouse.dblclick(...(await board.pixel(Dummy)));
  await expect(page.locator(".mark-target:has(.mark-pick)")).toHaveAttribute("data-name", "Dummy");
  await button(page, "Cancel").dblclick();
  await expect(page.getByRole("alertdialog")).toBeHidden();
  await expectCommands(page, 0);

  await button(page, "Attack").click();
  await button(page, "Confirm").dblclick();
  await expectCommands(page, 1);
  await expect(board.preview).toContainText("Knight's turn");
  await page.mouse.dblclick(...(await board.pixel(Post)));
  await expect(board.log.getByText("Knight attacks Post")).toHaveCount(2);
});

for (const viewport of [{ width: 360, height: 640 }, { width: 640, height: 360 }]) {
  test.describe(`by touch at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("the board and the commands stay in view and in place, and each tap is answered", async ({ page }) => {
      const board = await open(page, "range");
      const place = await board.frame.boundingBox();
      const expectInView = async (...names) => {
        for (const part of [board.frame, board.preview, ...names.map((name) => button(page, name))]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
        expect(await board.frame.boundingBox()).toEqual(place);
      };
      await expectInView("Attack", "End turn", "Whole board");
      await board.tap({ x: 2, y: 2 });
      await expect(board.preview).toContainText("Tap again to walk there");

      const wizard = page.locator(".piece[data-name=Wizard] .token");
      const middle = { x: place.x + place.width / 2, y: place.y + place.height / 2 };
      await board.touch([middle], [{ ...middle, x: place.x + 4 }]);
      await expect(wizard).not.toBeInViewport();
      await board.tap({ x: 9, y: 2 });
      await expect(board.preview).toContainText("out of reach in this turn");
      await button(page, "Wizard").tap();
      await expect(wizard).toBeInViewport();

      await button(page, "Bolt").tap();
      await doubleTap(button(page, "Effigy"));
      await expect(board.preview).toContainText(/Bolt on Effigy.*Tap again to confirm/);
      await expectInView("Level 2", "Cancel", "Confirm");
      await expectAccessible(page);
      await button(page, "Effigy").tap();
      await expect(board.log).toContainText("Wizard uses Bolt");
    });

    test("the dice of an action with a long name stay within the window", async ({ page }) => {
      await page.clock.install();
      const board = new Board(page);
      await board.open("range");
      await button(page, "Attack").tap();
      await page.clock.pauseAt(Date.now() + 60_000);
      await page.keyboard.press("Enter");
      await page.clock.runFor(100);
      await expect(page.locator(".dice-tray")).toContainText("far too long");
      await expect(page.locator(".dice-tray strong")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".dice-tray")).toBeInViewport({ ratio: 1 });
    });
  });
}
