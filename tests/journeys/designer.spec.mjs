import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Designer } from "./support/designer.mjs";
import { anotherBrowser, PHONE, expect, expectAccessible, test } from "./support/fixtures.mjs";
import { ROOT, augury } from "./support/server.mjs";
import { hostFolder } from "./support/static-site.mjs";

const shipped = (name) => join(ROOT, `public/content/encounters/${name}.yaml`);
const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8");

async function visit(page, address = "/design") {
  await page.goto(address);
  return new Designer(page);
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("an encounter is built from blank, balanced, watched and shared, all from static files", async ({ page, browser }) => {
  const site = await hostFolder(join(ROOT, "dist"));
  try {
    const designer = await visit(page, `${site.url}design`);
    await designer.startFrom("Blank skirmish");
    await page.getByLabel("Encounter name").fill("Toll <b>Bridge</b>");
    await designer.button("Add a hero").click();
    await designer.field("Fighter", "Count").fill("3");
    await designer.button("Add a monster").click();
    await designer.field("Orc", "Name").fill("Troll");
    await designer.field("Greataxe", "Damage").fill("2d6 + 4");
    await designer.button("Add a map").click();
    await designer.button("Wall").click();
    await designer.drag([6, 0], [6, 2]);
    await designer.drag([10, 4], [8, 6]);
    await designer.choose("Fights", "1,000");
    expect(await designer.winRate()).toBeGreaterThan(95);

    await designer.tab("Balance");
    await designer.choose("Knob", "Troll: hit points");
    await page.getByLabel("Target, in percent").fill("75");
    await expect(page.getByRole("status", { name: "Nearest setting" })).toContainText(/Troll: hit points.*fresh seeds/);
    await designer.button("Apply").click();
    const balanced = await designer.winRate();
    expect(Math.abs(balanced - 75)).toBeLessThan(2);

    await designer.tab("Watch");
    await designer.button("Worst loss").click();
    await page.getByRole("slider").press("End");
    await expect(page.getByRole("heading", { name: "Defeat" })).toBeVisible();
    await expect(page.getByRole("log")).toContainText("Troll");
    await page.getByRole("slider").press("Home");
    await expect(page.getByRole("heading", { name: "Defeat" })).toBeHidden();

    const yaml = await designer.download("Download");
    expect(yaml).toContain(`map: |\n${"  ......#.....\n".repeat(3)}`);
    expect(yaml).toContain("  ........t...\n");

    const clean = await anotherBrowser(browser);
    const guest = await visit(await clean.newPage(), await designer.link());
    await expect(guest.page.getByRole("heading", { name: "Toll <b>Bridge</b>" })).toBeVisible();
    await expectAccessible(guest.page);
    await guest.button("Play").click();
    await expect(guest.page.getByRole("log")).toContainText("Round 1");
    await expect(guest.page.getByRole("button", { name: /^End turn/i })).toBeVisible();
    await guest.button("Designer").click();
    await guest.choose("Fights", "1,000");
    expect(await guest.winRate()).toBe(balanced);
    expect(await guest.download("Download")).toBe(yaml);
    await clean.close();
  } finally {
    site.close();
  }
});

test("the browser gives the command line's numbers, with any number of workers", async ({ page }) => {
  for (const [name, workers] of [["crypt", 3], ["frost-wolf", 1]]) {
    const designer = await visit(page, `/design/?workers=${workers}`);
    await designer.openFile(shipped(name));
    await page.getByLabel("Seed").fill("7");
    await designer.settled();
    const expected = augury("forecast", shipped(name), "--trials", "10000", "--seed", "7", "--csv");
    expect((await designer.download("Export CSV")).trimEnd()).toBe(expected.trimEnd());
  }
});

test("forms, map and text stay in step through mistakes, undo and a reload", async ({ page }) => {
  const designer = await visit(page);
  await designer.choose("Fights", "1,000");
  const before = await designer.winRate();
  await expectAccessible(page);
  await designer.tab("YAML");
  const original = (await designer.yamlText()).replace("hp: 59", "hp: 59 # the boss\n    critRange: 20");
  await designer.fillYaml(original);

  await designer.fillYaml(original.replace("ac: 11", "acc: 11"));
  await expect(page.getByRole("status", { name: "Problems" })).toContainText("did you mean `ac`?");
  await expect(page.getByText("Stale.")).toBeVisible();
  expect(await designer.winRate()).toBe(before);
  await expectAccessible(page);
  await page.keyboard.press("Control+z");
  await expect.poll(() => designer.yamlText()).toBe(original);

  await designer.tab("Build");
  await designer.button("Pin as baseline").click();
  await designer.field("Ogre", "HP").fill("0");
  await expect(designer.field("Ogre", "HP")).toHaveAccessibleDescription(/from 1 to/);
  await designer.field("Ogre", "HP").fill("90");
  await expect(page.getByText("Stale.")).toBeHidden();
  await expect(page.getByRole("row", { name: /^Win rate/ })).toContainText(new RegExp(`${before.toFixed(1)}%.*Lower`));
  await designer.drag([2, 2], [3, 1]);
  await designer.button("Undo").click();

  await page.reload();
  await designer.tab("YAML");
  await expect.poll(() => designer.yamlText()).toBe(original.replace("hp: 59", "hp: 90"));
});

test("a long forecast streams in and is cancelled by the next edit, and a sweep follows", async ({ page }) => {
  const designer = await visit(page);
  await designer.startFrom("Four Orcs");
  await designer.choose("Fights", "10,000,000");
  await expect(designer.odds).toHaveAttribute("aria-busy", "true");
  await expect.poll(async () => Number(await designer.odds.getAttribute("data-trials"))).toBeGreaterThan(10_000);
  await designer.choose("Fights", "1,000");
  await designer.settled();
  await expect(designer.odds).toHaveAttribute("data-trials", "1000");

  await designer.tab("Sweep");
  await designer.choose("Knob", "Orc: count");
  await designer.button("Apply 6").click();
  await expect(designer.field("Orc", "Count")).toHaveValue("6");
  await expect(designer.odds).toHaveAttribute("data-trials", "1000");
});

test("two tabs that edit one draft lose neither edit", async ({ page, context }) => {
  const first = await visit(page);
  await page.getByLabel("Encounter name").fill("Both");
  const second = await visit(await context.newPage());
  await second.page.getByLabel("Encounter name").fill("Second");
  await page.getByLabel("Encounter name").fill("First");
  await expect(page.getByText("your change went into a copy, “First”")).toBeVisible();
  await first.button("Open").click();
  await expect(page.getByRole("button", { name: /^Delete (First|Second)$/ })).toHaveCount(2);
});

test("a pack's duel is forecast against a chosen build, and a folder replaces the pack", async ({ page }, { outputDir }) => {
  const designer = await visit(page, "/design/#campaign");
  await page.getByRole("combobox", { name: "Encounter" }).selectOption("bear");
  await designer.choose("Class", "Warden");
  await designer.choose("Fights", "1,000");
  await designer.tab("Balance");
  await page.getByLabel("Target, in percent").fill("50");
  await designer.button("Apply").click();
  const untrained = await designer.winRate();
  expect(Math.abs(untrained - 50)).toBeLessThan(8);
  await designer.tab("Forecast");

  await expect(page.getByLabel("Whetstone")).toBeDisabled();
  await page.getByLabel("Firm Grip").check();
  await page.getByLabel("Whetstone").check();
  const trained = await designer.winRate();
  expect(trained).toBeGreaterThan(untrained);
  await designer.button("Change the deck").click();
  await designer.field("Brace", "Count").fill("30");
  expect(await designer.winRate()).toBeLessThan(trained);
  await expectAccessible(page);

  const folder = join(outputDir, "moor");
  augury("new", folder);
  await page.getByLabel("Open a pack's folder").setInputFiles(folder);
  await expect(page.getByRole("heading", { name: "Moor" })).toBeVisible();
  expect(await designer.winRate()).toBeGreaterThan(0);
  await designer.button("Playtest").click();
  await page.getByRole("button", { name: /^Attack/ }).click();
  await expect(page.getByRole("log")).toContainText("Round 2");
});

test("a 5e fight shows its XP difficulty, what is left out, its tactics and its day", async ({ page }, { outputDir }) => {
  const file = join(outputDir, "bugbears.yaml");
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(
    file,
    `name: Bugbears
rules: skirmish
heroes:
  - name: Knight
    count: 3
    level: 5
    hp: 44
    ac: 18
    actions: [{ name: Sword, toHit: 7, damage: 2d6+7 }, { name: Kick, toHit: 0, damage: 1 }]
monsters:
  - { name: Bugbear, count: 5, xp: 200, hp: 27, ac: 16, unmodelled: [Surprise Attack], actions: [{ name: Mace, toHit: 4, damage: 2d8+2 }] }
`,
  );
  const designer = await visit(page);
  await designer.openFile(file);
  await designer.choose("Fights", "1,000");
  const usual = await designer.winRate();
  const opinions = page.getByRole("region", { name: "Second opinions" });
  await expect(opinions).toContainText(/focus[\d.]+%If they scatter[\d.]+%By XP, 2014Medium/);
  await expect(opinions).toContainText("Not modelled, which favours the heroes. Bugbear: Surprise Attack.");
  await expect(opinions).toContainText("2,000");

  await designer.tab("Day");
  const day = JSON.parse(augury("day", file, "rest", file, "--trials", "1000", "--json"));
  await expect(page.getByRole("tabpanel", { name: "Day" })).toContainText(`whole day${(day.winRate.value * 100).toFixed(1)}%`);
  await page.getByRole("combobox", { name: "Fight" }).last().selectOption({ label: "The Sunken Crypt" });
  await expect(page.getByRole("rowheader", { name: "2. The Sunken Crypt" })).toBeVisible();

  await designer.tab("Tactics");
  const kick = page.getByRole("row", { name: /^Kick/ });
  await expect(kick).toContainText("Never used");
  await expectAccessible(page);
  await kick.getByRole("combobox").selectOption("first");
  expect(await designer.winRate()).toBeLessThan(usual);
  await expect(kick).not.toContainText("Never used");
});

// These files are never regenerated: every later release has to open them.
test("a link and a draft from the first release still open, and a broken link loses nothing", async ({ page }) => {
  await page.addInitScript((draft) => (localStorage["augury.draft.encounter.stored"] ??= draft), stored("draft-v1.json"));
  const link = stored("link-v1.txt").trim();
  const designer = await visit(page, `/design/${link.slice(0, -9)}`);
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  await expect(page.getByLabel("Encounter name")).toHaveValue("A stored draft");
  expect(await designer.winRate()).toBeGreaterThan(0);

  await page.goto(`/design/${link}`);
  await expect(page.getByRole("heading", { name: "A stored link" })).toBeVisible();
  await designer.button("Open in the designer").click();
  await expect(designer.field("Ogre", "HP")).toHaveValue("59");

  await designer.button("Open").click();
  await page.getByLabel("Open a file").setInputFiles({ name: "huge.yaml", mimeType: "text/yaml", buffer: Buffer.alloc(2 << 20, " ") });
  await expect(page.getByRole("alert")).toContainText("larger than the limit");
  await expect(page.getByLabel("Encounter name")).toHaveValue("A stored link");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("every tab fits, and the odds stay in view while editing", async ({ page }) => {
    const designer = await visit(page);
    const expectToFit = async () => {
      const overflows = (element) => element.scrollWidth > element.clientWidth;
      for (const part of await page.locator("html, main, .pane, .tab-panel").all()) {
        expect(await part.evaluate(overflows)).toBe(false);
      }
    };
    await designer.field("Ogre", "HP").fill("1");
    await designer.button("More about Ogre").tap();
    await expectToFit();
    await page.getByRole("button", { name: /^Results (100|>?99)/ }).tap();
    for (const tab of ["Sweep", "Balance", "Watch", "Tactics", "Day", "Forecast"]) {
      await designer.tab(tab);
      await expectToFit();
    }
    await expectAccessible(page);
  });
});
