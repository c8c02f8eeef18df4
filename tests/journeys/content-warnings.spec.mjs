// Content that loads but is doubtful, as the designer shows it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Designer } from "./support/designer.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { augury, ROOT } from "./support/server.mjs";

test("an encounter with a warning is forecast, and the warning goes once it is mended", async ({ page }) => {
  const wolf = readFileSync(join(ROOT, "public/content/encounters/frost-wolf.yaml"), "utf8");
  const [designer, problems] = [new Designer(page), page.getByRole("status", { name: "Problems" })];
  await page.goto("/design");
  await designer.openFile({ name: "wolf.yaml", mimeType: "text/yaml", buffer: Buffer.from(wolf.replace("cold: 0.0", "clod: 0.5").replace("Frost", "Bête"), "latin1") });
  await expect(page.getByLabel("Encounter name")).toHaveValue("Bête Wolf");
  await expect(problems).toContainText(/walker\.resist\.clod.*did you mean `cold`\?.*Line 14/);
  expect(await designer.winRate()).toBeGreaterThan(80);

  await page.getByLabel("Element", { exact: true }).last().fill("clod");
  await expect(problems).toBeEmpty();
});

test("a pack's folder opens with its site and a report in it, and the report is named", async ({ page }, info) => {
  const folder = info.outputPath("moor");
  augury("new", folder);
  augury("publish", folder, "--out", join(folder, "site"));
  writeFileSync(join(folder, "odds.json"), augury("forecast", folder, "--trials", "2", "--json"));
  await page.goto("/design");
  await page.getByRole("link", { name: "Campaign" }).click();
  await page.getByLabel("Open a pack's folder").setInputFiles(folder);
  await expect(page.getByRole("heading", { name: "Moor" })).toBeVisible();
  await expect(page.getByRole("status").filter({ hasText: "not read" })).toHaveText([/^\s*odds\.json /]);
});
