// The designer loses no work: not to another draft, tab or tool, a reload, or a full storage.
import { readFileSync } from "node:fs";
import { Designer } from "./support/designer.mjs";
import { anotherBrowser, PHONE, expect, expectAccessible, test } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";

const RELEASE = JSON.parse(readFileSync(new URL("../releases/0.1.0/designer.json", import.meta.url), "utf8"));

async function visit(page, tool = "") {
  await page.goto(`/design/?workers=1${tool}`);
  return new Designer(page);
}

const name = (page) => page.getByLabel("Encounter name");
const tool = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function openDraft(designer, label) {
  await designer.button("Open").click();
  await designer.page.getByRole("button", { name: new RegExp(`^${label}`) }).click();
}

async function restore(designer, text) {
  await designer.button("Open").click();
  await designer.page.getByLabel("Restore a backup").setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a baseline and a day belong to their draft, and the day follows its fights", async ({ page }) => {
  const designer = await visit(page);
  await designer.choose("Fights", "1,000");
  await designer.startFrom("Four Orcs");
  await name(page).fill("Noon");
  await designer.field("Orc", "Count").fill("1");
  await designer.startFrom("Four Orcs");
  await name(page).fill("Dawn");
  await designer.button("Pin as baseline").click();
  await designer.field("Orc", "HP").fill("1");
  await designer.tab("Day");
  await page.getByRole("combobox", { name: "Fight", exact: true }).last().selectOption({ label: "Noon (draft)" });
  await expect(page.getByRole("tabpanel", { name: "Day" })).toContainText(/whole day(9\d|>99|100)/);

  await openDraft(designer, "Noon");
  await expect(designer.button("Go back to it")).toBeHidden();
  await designer.field("Orc", "Count").fill("30");
  await openDraft(designer, "Dawn");
  await designer.button("Playtest").click();
  await designer.button("Designer").click();
  await expect(page.getByRole("tabpanel", { name: "Day" })).toContainText(/whole day0%.*2\. Noon/);

  await page.reload();
  await expect(page.getByRole("region", { name: "Against the baseline" })).toContainText("“Dawn”, as pinned");
  await designer.button("Go back to it").click();
  await expect(designer.field("Orc", "HP")).toHaveValue("15");
  await page.reload();
  await designer.button("Versions").click();
  await expectAccessible(page);
  await page.getByRole("listitem").filter({ hasText: /\+ hp: 1−/ }).getByRole("button", { name: "Restore" }).click();
  await expect(designer.field("Orc", "HP")).toHaveValue("1");

  await designer.tab("Day");
  await designer.button("Open").click();
  await designer.button("Delete Noon").click();
  await answer(page, "Delete");
  await expect(page.getByRole("alert")).toContainText("Fight 2 has been deleted");
});

test("undo acts on what is in view, and outlives tabs and tools", async ({ page }) => {
  const designer = await visit(page);
  await designer.field("Ogre", "HP").fill("70");
  await designer.tab("Party");
  await designer.button("Add Wizard").click();
  await page.getByText(/^Spells/).click();
  await designer.field("Wizard", "Magic Missile").uncheck();
  await designer.choose("Class", "Cleric");
  await designer.button("Undo").click();
  await expect(page.getByRole("combobox", { name: "Class" })).toHaveValue("Wizard");
  await expect(designer.field("Wizard", "Magic Missile")).not.toBeChecked();
  await designer.button("Make these the fight's heroes").click();
  await designer.button("Undo").click();
  await expect(designer.button("Make these the fight's heroes")).toBeEnabled();
  await designer.button("Remove Wizard").click();

  await tool(page, "Effect");
  await page.getByLabel("Resist", { exact: true }).fill("");
  await page.keyboard.press("Tab");
  await expect(page.getByText("No amount")).toBeVisible();
  await expect(page.getByText("Stale.")).toBeHidden();
  await tool(page, "Site");
  await expect(designer.button("Undo")).toBeDisabled();
  await tool(page, "Effect");
  await designer.button("Undo").click();
  await expect(page.getByLabel("Resist", { exact: true })).toHaveValue("0.2");

  await tool(page, "Encounter");
  await expect(designer.button("Add Wizard")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(designer.button("Remove Wizard")).toBeVisible();
  await designer.tab("Build");
  await expect(designer.field("Ogre", "HP")).toHaveValue("70");
  await designer.button("Undo").click();
  await expect(designer.field("Ogre", "HP")).toHaveValue("59");

  await tool(page, "Campaign");
  await page.getByLabel("Hit points", { exact: true }).fill("300");
  await page.getByRole("combobox", { name: "Encounter" }).selectOption("bear");
  await expect(page.getByLabel("Hit points", { exact: true })).toHaveValue("");
  await designer.button("Undo").click();
  await expect(page.getByLabel("Hit points", { exact: true })).toHaveValue("300");
  await expect(page.getByRole("combobox", { name: "Encounter" })).toHaveValue("wolf");
});

test("what the first release stored is backed up, and restored in another browser", async ({ page, browser, baseURL }) => {
  await page.addInitScript((items) => localStorage.length || Object.assign(localStorage, items), RELEASE.local);
  const designer = await visit(page);
  await expect(name(page)).toHaveValue("Fen ambush");
  await designer.button("Open").click();
  await expectAccessible(page);
  const backup = await designer.download("Back up");

  const clean = await anotherBrowser(browser, { baseURL });
  await clean.addInitScript(() => (navigator.storage.persist = async () => (globalThis.askedToPersist = true)));
  const other = await visit(await clean.newPage());
  await other.odds.waitFor();
  expect(await other.page.evaluate(() => globalThis.askedToPersist)).toBeUndefined();
  await name(other.page).fill("Mine");
  await other.page.waitForFunction(() => globalThis.askedToPersist);
  await restore(other, backup.slice(0, 500));
  await expect(other.page.getByRole("alert")).toContainText("damaged or cut short");
  await restore(other, backup);
  await expect(other.page.getByText("9 added")).toBeVisible();
  await openDraft(other, "Fen ambush");
  await other.tab("Party");
  await expect(other.button("This party is in the fight")).toBeVisible();
  await other.tab("Monsters");
  await expect(other.page.getByRole("region", { name: "Your library" })).toContainText(/Tyrant \(2\).*75 hp.*1 in the fight.*60 hp/s);
  await clean.close();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a failed paste, a mistake and a full storage are each kept in view", async ({ page }) => {
    const designer = await visit(page);
    await designer.tab("Monsters");
    await page.getByLabel("Stat block").fill("Half a stat block");
    await designer.button("Import").tap();
    await designer.tab("Build");
    await designer.field("Ogre", "HP").fill("0");
    await expect(designer.button("Results Stale")).toBeVisible();

    await page.evaluate(() => {
      for (let size = 1 << 22; size > 0; size >>= 1) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await name(page).fill("A longer name than there is room for");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("no room");
    await expect(name(page)).toHaveValue("A longer name than there is room for");
    await page.evaluate(() => localStorage.removeItem("filler"));
    await name(page).fill("Saved");
    await expect(page.getByRole("alert")).toBeHidden();
    await designer.tab("Monsters");
    await expect(page.getByLabel("Stat block")).toHaveValue("Half a stat block");
  });
});
