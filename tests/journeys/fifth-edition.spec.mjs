import { fileURLToPath } from "node:url";
import { Board } from "./support/board.mjs";
import { Designer } from "./support/designer.mjs";
import { expect, expectAccessible, test } from "./support/fixtures.mjs";

const PARTY = ["Paladin", "Bard", "Wizard", "Fighter", "Rogue"];

/** As a PDF gives it up: a broken line, a true minus sign and a no-break space. */
const STAT_BLOCK = `Mire Tyrant
Large monstrosity, neutral evil
Armor Class 14 (natural armor)
Hit Points 400 (40d10\u00a0+ 180)
Speed 30 ft.
STR DEX CON INT WIS CHA
19 (+4) 8 (−1) 18 (+4) 7 (−2) 12 (+1) 6 (−2)
Challenge 9 (5,000 XP)
Sucking Mud. A creature that misses the tyrant with a melee attack loses its weapon in the mud.
Actions
Multiattack. The tyrant makes two slam attacks.
Slam. Melee Weapon Attack: +12 to hit, reach 10 ft., one
target. Hit: 13 (2d8 + 4) bludgeoning damage.`;

const monster = (name, hp) => ({ name, armor_class: [{ value: 12 }], hit_points: hp });

test("five level-6 characters meet a pasted monster, read the forecast, and fight with a spell and a heal", async ({ page }) => {
  const [designer, board] = [new Designer(page), new Board(page)];
  await board.hurry();
  await page.goto("/design/");
  await designer.choose("Fights", "1,000");
  await designer.startFrom("Blank skirmish");

  await designer.tab("Party");
  await designer.button("Add Paladin").click();
  await designer.field("Paladin", "Level").fill("6");
  for (const name of PARTY.slice(1)) await designer.button(`Add ${name}`).click();
  for (const name of PARTY) await expect(designer.field(name, "Level")).toHaveValue("6");
  const paladin = page.getByRole("group", { name: "Paladin", exact: true });
  await paladin.getByText("Copy from a character sheet").click();
  await designer.field("Paladin", "Hit points").fill("61");
  await page.getByRole("group", { name: "Wizard", exact: true }).getByText(/^Spells/).click();
  await designer.field("Wizard", "Lightning Bolt").check();
  await expectAccessible(page);
  await designer.button("Make these the fight's heroes").click();
  await expect(designer.button("This party is in the fight")).toBeDisabled();

  await designer.tab("Monsters");
  await page.getByLabel("Stat block").fill(STAT_BLOCK);
  await designer.button("Import").click();
  await designer.button("Add Mire Tyrant").click();
  await expectAccessible(page);

  expect(await designer.winRate()).toBeGreaterThan(0);
  await expect(page.getByRole("region", { name: "Results" })).toContainText("Sucking Mud");

  await designer.button("Playtest").click();
  await expect(page.getByRole("meter", { name: "Paladin's hit points" })).toHaveAttribute("aria-valuemax", "61");
  const awaitTurn = async (name) => {
    for (let turns = 0; turns < 2 * PARTY.length; turns++) {
      await expect(designer.button("End turn")).toBeEnabled();
      if ((await board.preview.textContent()).includes(`${name}'s turn`)) return;
      await designer.button("End turn").click();
    }
    throw new Error(`${name} had no turn.`);
  };

  await awaitTurn("Wizard");
  await designer.button("Lightning Bolt").click();
  await expect(board.preview).toContainText(/to fail DC \d+ Dexterity.*8–48 damage/);
  await designer.button("Confirm").click();
  await expect(board.log).toContainText(/Wizard casts Lightning Bolt at level 3.*Mire Tyrant takes \d+ damage/s);

  await expect(async () => {
    await designer.button("End turn").click();
    await expect(board.log).toContainText(/Mire Tyrant attacks [^:]+:[^:]*hit for/, { timeout: 200 });
  }).toPass({ intervals: [0] });
  const [, wounded] = (await board.log.textContent()).match(/Mire Tyrant attacks (\w+):[^:]*hit for/);
  await awaitTurn("Bard");
  await designer.button("Healing Word").click();
  await designer.button("Level 2").click();
  await board.click((await board.pieces())[wounded]);
  await expect(board.log).toContainText(new RegExp(`Bard casts Healing Word at level 2.*${wounded} regains [1-9]`, "s"));
});

test("the player picks whom to bless, and the slot that a smite takes", async ({ page }) => {
  const [designer, board] = [new Designer(page), new Board(page)];
  await board.hurry();
  await page.goto("/design/");
  await designer.openFile(fileURLToPath(new URL("support/blessing.yaml", import.meta.url)));
  await designer.button("Playtest").click();

  await designer.button("Bless").click();
  for (const name of ["Wizard", "Rogue"]) await board.click((await board.pieces())[name]);
  await expect(board.preview).toContainText("Paladin's turn");
  await expect(board.log.getByText("is under Bless")).toHaveText([/^Wizard/, /^Rogue/]);

  await designer.button("Attack").click();
  await expect(board.preview).toContainText("1–8 damage");
  await page.getByLabel("Divine Smite on a hit").check();
  await expect(board.preview).toContainText("3–24 damage");
  await page.keyboard.press("]");
  await expect(designer.button("Level 2")).toHaveAttribute("aria-pressed", "true");
  await expect(board.preview).toContainText("4–32 damage");
});

test("parties and imported monsters outlast a reload, and one bad monster does not stop the rest", async ({ page }) => {
  const designer = new Designer(page);
  await page.goto("/design/");
  await designer.tab("Party");
  await page.getByLabel("Party name").fill("Thursday <b>table</b>");
  await designer.button("Add Druid").click();
  await designer.field("Druid", "Level").fill("21");
  await expect(designer.field("Druid", "Level")).toHaveAttribute("aria-invalid", "true");
  await expect(designer.button("Make these the fight's heroes")).toBeDisabled();
  await designer.field("Druid", "Level").fill("9");
  await designer.button("Saved parties").click();
  await designer.button("The classic four").click();

  await designer.tab("Monsters");
  const file = JSON.stringify([monster("Fen Newt", 9), monster("Hollow Thing", "plenty"), monster("Reed Stalker", 30), monster("Reed Stalker", 45)]);
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "fen.json"));
    return data;
  }, file);
  await page.getByLabel("Stat block").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("region", { name: "Import" })).toContainText(/3 monsters are in your library.*Hollow Thing: /);

  await page.reload();
  await designer.tab("Monsters");
  await page.getByLabel("Search monsters").fill("stalker");
  await expect(page.getByRole("region", { name: "Your library" })).toContainText(/Reed Stalker.*30 hp.*Reed Stalker \(2\).*45 hp/s);
  await page.getByLabel("Search monsters").fill("newt");
  await expect(page.getByRole("button", { name: /^Add / })).toHaveCount(1);
  await designer.button("Add Fen Newt").dblclick();
  await expect(page.getByText("2 in the fight")).toBeVisible();

  await designer.tab("Party");
  await designer.button("Saved parties").click();
  await page.getByRole("button", { name: /^Thursday <b>table<\/b>/ }).click();
  await expect(designer.field("Druid", "Level")).toHaveValue("9");
});
