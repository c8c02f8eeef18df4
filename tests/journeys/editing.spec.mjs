// The designer's editors: the YAML tab, the forms' fields and the map.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { suggest } from "../../web/design/editor/suggest.js";
import { Designer } from "./support/designer.mjs";
import { PHONE, expect, expectAccessible, test } from "./support/fixtures.mjs";
import { ROOT, augury } from "./support/server.mjs";
import { hostFolder } from "./support/static-site.mjs";

const HALL = `name: Hall
rules: skirmish
map: |
  F.....
  .O..~.
  ......
  ......
heroes:
  - name: Fighter
    token: F
    hp: 28 # too many?
    ac: 18
monsters:
  - { name: Ogre, token: O, size: 2, hp: 59, ac: 11 }
`;

async function openHall(page) {
  await page.goto("/design/");
  const designer = new Designer(page);
  await designer.openFile({ name: "hall.yaml", mimeType: "text/yaml", buffer: Buffer.from(HALL) });
  return designer;
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("suggestions come from the schema that the command line prints, for the place of the cursor", () => {
  const built = JSON.parse(readFileSync(join(ROOT, "target/designer-schemas.json"), "utf8"));
  for (const kind of ["encounter", "site"]) expect(built[kind]).toEqual(JSON.parse(augury("schema", kind)));
  const words = (kind, marked) => {
    const at = marked.indexOf("^");
    const { keys, values } = suggest(built[kind], marked.replace("^", ""), at, at);
    return [...keys, ...values].map(({ word }) => word).sort();
  };
  const entry = (rest) => words("encounter", `rules: skirmish\nheroes:\n  - name: A\n    ${rest}\nmonsters: []`);
  expect(words("encounter", "rules: ^")).toEqual(["duel", "skirmish"]);
  expect(words("encounter", "name: A\n^\nrules: duel")).toEqual(["description", "dice", "opponent", "roundLimit", "walker"]);
  expect(entry("^")).toEqual(expect.arrayContaining(["hp", "token"]));
  expect(entry("^")).not.toContain("name");
  expect(entry("boss: ^")).toEqual(["false", "true"]);
  expect(entry("actions: [{ name: B, save: { ability: ^ } }]")).toEqual(["cha", "con", "dex", "int", "str", "wis"]);
  expect(entry("actions:\n      - { name: B, ^ }")).toContain("toHit");
  expect(entry("conditionImmunities:\n      - ^")).toContain("prone");
  expect(words("site", "triangles:\n  - interestAxes: [Want, ^]")).toContain("Secret");
  for (const prose of ["# ^", "map: |\n  ^", 'dice: "^"', "dice: not ^"]) expect(words("encounter", prose)).toEqual([]);
});

test("the YAML tab completes, places problems and shares the forms' undo, by keyboard", async ({ page }) => {
  const designer = await openHall(page);
  const problems = page.getByRole("status", { name: "Problems" });
  await designer.field("Fighter", "AC").fill("17");
  await designer.tab("YAML");
  await designer.yaml.press("ControlOrMeta+End");
  await page.keyboard.type("dic");
  await expect(page.getByRole("option", { name: /^dice/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("option", { name: /^dice/ }).click();
  await page.getByRole("option", { name: /^sealed/ }).click();
  await expect.poll(() => designer.yamlText()).toBe(`${HALL.replace("18", "17")}dice: sealed`);
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => designer.yamlText()).toBe(HALL);

  await designer.fillYaml(HALL.replace("    ac: 18", "    saves: { dex: 2\n    ac: 18"));
  await expect(problems).toContainText("this `{` is never closed");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("{");
  await expect(designer.yaml).toHaveAttribute("aria-invalid", "true");
  await designer.tab("Build");
  await designer.button("Line 12").click();
  await expect(designer.yaml).toBeFocused();
  await page.keyboard.press("End");
  await page.keyboard.type(" }");
  await expect(problems).toBeEmpty();

  await designer.fillYaml(`${HALL}description: You wake in room #4 of the inn.`);
  await expect(problems).toContainText("`#4 of the inn.` is read as a comment");
  await expect(designer.button("Playtest")).toBeEnabled();
  await expectAccessible(page);
  // A key that is held repeats here, as it does not on a button.
  for (const press of ["down", "down", "up"]) await page.keyboard[press]("Enter");
  expect(await designer.yamlText()).toMatch(/inn\.\n\n$/);
  await page.keyboard.press("Tab");
  await expect(designer.button("Line 15")).toBeFocused();
});

test("on a published site the editor is fetched with its tab, and again after a failure", async ({ page }, { outputDir }) => {
  augury("publish", "--out", outputDir);
  const site = await hostFolder(outputDir);
  try {
    let requests = 0;
    await page.route("**/editor.js", (route) => (++requests === 1 ? route.abort() : route.continue()));
    await page.goto(`${site.url}design/`);
    const designer = new Designer(page);
    await designer.field("Ogre", "HP").fill("61");
    expect(requests).toBe(0);
    await designer.tab("YAML");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await designer.button("Try again").click();
    expect(await designer.yamlText()).toContain("hp: 61");
  } finally {
    site.close();
  }
});

test("an emptied field takes nothing from the file until it is left", async ({ page }) => {
  const designer = await openHall(page);
  const hp = designer.field("Fighter", "HP");
  await hp.press("End");
  for (const key of ["Backspace", "Backspace", "ControlOrMeta+z"]) await page.keyboard.press(key);
  await expect(hp).toHaveValue("28");
  await hp.fill("");
  await page.keyboard.type("31");
  expect(await designer.download("Download")).toBe(HALL.replace("28", "31"));

  await page.getByRole("link", { name: "Site" }).click();
  const tavern = await designer.download("Download");
  await page.locator("summary", { hasText: "keeper" }).click();
  const secrets = page.getByRole("textbox", { name: "Secret" });
  await secrets.first().fill("");
  await page.keyboard.type("Owes.");
  // On its way, the new id is the cook's.
  await page.getByRole("textbox", { name: "Id" }).fill("");
  await page.keyboard.type("cook2");
  const expected = tavern.replaceAll("keeper", "cook2").replace(/The tavern was signed.*/, "Owes.");
  expect(await designer.download("Download")).toBe(expected);
  await designer.button("Add a triangle").click();
  await expect(page.locator("summary", { hasText: "New triangle" })).toBeVisible();
  await expect(page.getByRole("status", { name: "Problems" })).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a large token by its far corner onto rough ground, and a narrower map keeps it", async ({ page, context }) => {
    const designer = await openHall(page);
    const touch = await context.newCDPSession(page);
    const [first, ...rest] = await designer.squares([2, 2], [3, 3], [4, 3], [5, 2]);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
    for (const point of rest) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.getByText("that square is no longer rough")).toBeVisible();
    await page.getByText("Size and traps").tap();
    await page.getByLabel("Width").fill("5");
    await page.keyboard.press("Enter");
    await expect(page.getByText("have moved inside it")).toBeVisible();
    await designer.tab("YAML");
    expect(await designer.yamlText()).toContain("  F....\n  ...O.\n  .....\n  .....\n");
    expect(await page.locator("html").evaluate((html) => html.scrollWidth)).toBe(360);
  });
});
