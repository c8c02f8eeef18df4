import { Board } from "./support/board.mjs";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";
import { button, expectAtRest, latestRun, openNetworkPanel, watchAttribute } from "./support/play.mjs";
import { testWith } from "./support/staged.mjs";

const CRYPT_HEROES = 4;

/** Every free square is trapped, and the Scout always goes first. */
const CORRIDOR = `
name: Corridor
rules: skirmish
map: S....o
traps: { count: 4, damage: 3 }
heroes:
  - { name: Scout, token: S, hp: 20, ac: 14, initiative: 30, actions: [{ name: Bow, toHit: 5, damage: 1d6, range: 9 }] }
monsters:
  - { name: Orc, token: o, hp: 50, ac: 13, actions: [{ name: Axe, toHit: 5, damage: 1d12 }] }
`;

/** It has no map, and the Rogue always goes first. */
const ALLEY = `
name: Alley
rules: skirmish
heroes:
  - name: Rogue
    hp: 200
    ac: 14
    initiative: 30
    actions: [{ name: Dagger, toHit: 5, damage: 1d4+3 }]
    poisonStrike: { range: 3, turns: 3, damage: 2 }
monsters:
  - { name: Thug, count: 3, hp: 50, ac: 15, actions: [{ name: Club, toHit: 2, damage: 1d4 }] }
`;

const staged = testWith({ corridor: CORRIDOR, alley: ALLEY });

async function finishCrypt(board, hands) {
  await board.hurry();
  await board.open("crypt");
  const outcome = await board.playOut(CRYPT_HEROES, hands);
  expect(["victory", "defeat"]).toContain(outcome);
  await expect(board.page.getByRole("heading", { name: new RegExp(outcome, "i") })).toBeVisible();
  await board.expectServersFight();
}

test("the crypt is fought to the end by keyboard alone", async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const arrows = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
  await finishCrypt(new Board(page), {
    attack: () => press("a", "Enter"),
    walk: (from, to) =>
      press(...arrows(to.x - from.x, "ArrowLeft", "ArrowRight"), ...arrows(to.y - from.y, "ArrowUp", "ArrowDown"), "Enter"),
    endTurn: () => press("e"),
  });
});

test("the crypt is fought to the end by mouse", async ({ page }) => {
  const board = new Board(page);
  await finishCrypt(board, {
    attack: (square) => board.click(square),
    walk: (_, to) => board.click(to),
    endTurn: () => button(page, "End turn").click(),
  });
});

test("the board follows a dragon's fight, with its spells and reinforcements", async ({ page }) => {
  const board = new Board(page);
  await board.hurry();
  await board.open("lair");
  expect((await board.pieces())["Kobold 1"].status).toBe("waiting");
  for (let fight; (fight = await board.truth()).round < 3 && !fight.outcome; ) await page.keyboard.press("t");
  await expect(board.log).toContainText("Kobold 1 joins the fight");
  await board.expectServersFight();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the crypt is fought to the end by touch, with a tap to preview and another to confirm", async ({ page }) => {
    const board = new Board(page);
    const tapTwice = async (square, preview) => {
      await board.tap(square);
      await expect(board.preview).toContainText(preview);
      await board.tap(square);
    };
    await finishCrypt(board, {
      attack: (square) => tapTwice(square, "to hit"),
      walk: (_, to) => tapTwice(to, "Walk to"),
      endTurn: () => button(page, "End turn").tap(),
    });
  });

  test("the battlefield has squares that a finger can hit, zooms by a pinch, and leaves the actions in view", async ({ page }) => {
    const board = new Board(page);
    await board.open("battlefield");
    const side = async () => (await board.pixel({ x: 1, y: 0 }))[0] - (await board.pixel({ x: 0, y: 0 }))[0];
    expect(await side()).toBeCloseTo(44, 0);
    await expect(board.frame).toBeInViewport({ ratio: 1 });
    await expect(button(page, "End turn")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const { y } = await board.frame.boundingBox();
    const fingers = (gap) => [{ id: 0, x: 60, y: y + 99 }, { id: 1, x: 60 + gap, y: y + 99 }];
    await board.touch(fingers(200), fingers(100));
    expect(await side()).toBeCloseTo(22, 0);
    expect((await latestRun(page)).sequence).toBe(0);
  });
});

staged("a hero walks on past a trap in the prediction, and the correction shows it springing", async ({ page }) => {
  const board = new Board(page);
  await board.open("corridor");
  await openNetworkPanel(page, { latency: 1500 });
  const phases = await watchAttribute(page.locator(".stage"), "data-phase");
  const places = await watchAttribute(page.locator('.piece[data-name="Scout"]'), "style");
  await board.click({ x: 3, y: 0 });

  await expect(board.log).toContainText("Scout springs a trap and takes 3 damage");
  await board.expectServersFight();
  expect((await places()).map((style) => Number(style.match(/\d+/)) / 48)).toEqual([1, 2, 3, 0, 1]);
  expect((await phases()).slice(-3)).toEqual(["rewinding", "correcting", "idle"]);
  expect((await board.pieces()).Scout).toMatchObject({ x: 1, hp: 17 });
  await expect(page.locator(".trap")).toHaveCount(1);

  await board.click({ x: 5, y: 0 });
  await expect(board.log).toContainText("Scout attacks Orc");
});

staged("keys cycle and cancel targets, and the preview gives exact odds and the reason for advantage", async ({ page }) => {
  const board = new Board(page);
  await board.hurry();
  await board.open("alley");
  await page.keyboard.press("a");
  await expect(board.preview).toContainText(/Dagger on Thug 1\s*55% to hit 4–7 damage/);
  for (const [key, thug] of [["Tab", 2], ["ArrowRight", 3], ["Tab", 1], ["Shift+Tab", 3], ["ArrowUp", 2]]) {
    await page.keyboard.press(key);
    await expect(board.preview).toContainText(`Thug ${thug}`);
  }
  await page.keyboard.press("Escape");
  await expect(board.preview).toContainText("Rogue's turn");
  await page.keyboard.press("Tab");
  await expect(button(page, "Attack")).toBeFocused();

  await page.keyboard.press("p");
  await page.keyboard.press("Enter");
  await expectAtRest(page);
  await expect(page.getByRole("list", { name: "Initiative order" }).getByRole("img", { name: "Poisoned" })).toHaveText("−2 hp, 2 left");
  await page.keyboard.press("a");
  await expect(board.preview).toContainText(/79\.75% to hit.*Advantage: the target is Poisoned/);

  await page.keyboard.press("?");
  await expect(page.getByRole("region", { name: "Keys" })).toContainText("End the turn");
});

staged("sealed dice wait for the server, and a restart empties the log", async ({ page }) => {
  const board = new Board(page);
  await board.hurry();
  await board.open("alley?new&dice=sealed");
  expect((await latestRun(page)).view.attempt.dice).toBeNull();
  await openNetworkPanel(page, { latency: 1500 });
  await button(page, "Attack").click();
  await button(page, "Confirm").click();
  await expect(board.preview).toContainText("Waiting for the server");
  await expect(board.log).not.toContainText("attacks");
  await expect(board.log).toContainText("Rogue attacks Thug 1");
  await board.expectServersFight({ mapped: false });

  await button(page, "Restart").click();
  await answer(page, "Begin again");
  await expect(board.log).not.toContainText("attacks");
  await expect(board.preview).toContainText("Rogue's turn");
});

for (const colorScheme of ["light", "dark"]) {
  staged(`the board is accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const board = new Board(page);
    await board.hurry();
    await board.open("corridor");
    await expectAccessible(page);
    await board.open("alley");
    for (const key of ["p", "Enter", "a", "?"]) await page.keyboard.press(key);
    await expect(board.preview).toContainText("Advantage");
    await expectAccessible(page);
  });
}
