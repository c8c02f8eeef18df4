// The designer's effect inspector and site editor, against the command line's answers.
import { expect, expectAccessible, test } from "./support/fixtures.mjs";
import { augury } from "./support/server.mjs";

const stat = (page, name) => page.locator(".stats div", { has: page.getByText(name, { exact: true }) }).locator("dd");

test("the inspector works an effect out, and gives a reason in place of a guess", async ({ page }) => {
  const { power, tick } = JSON.parse(augury("effect", "public/content/effects/burn.yaml", "--json"));
  await page.goto("/design/#effect");
  await expect(stat(page, "Power")).toHaveText(String(power));
  await expect(stat(page, "Each tick")).toHaveText(String(tick));
  await expect(page.getByRole("region", { name: "Working" })).toContainText("(300 + 100) / (150 + 200)");
  await expectAccessible(page);

  await page.getByLabel("Magic defence").fill("900");
  await expect(stat(page, "Each tick")).toHaveText("14");
  await page.getByLabel("Resist", { exact: true }).fill("");
  await page.keyboard.press("Enter");
  await expect(page.getByText("No amount: the formula needs target.resist.fire")).toBeVisible();
  await expect(stat(page, "Each tick")).toBeHidden();
});

test("the site editor scrubs to the crisis that the command line reports", async ({ page }) => {
  const site = JSON.parse(augury("site", "public/content/sites/tavern.yaml", "--seed", "7", "--minutes", "120", "--json"));
  const [{ name, crisisMinute }] = site.triangles;
  await page.goto("/design/#site");
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await expect(page.getByRole("region", { name: "Cast" })).toContainText(site.npcs[0].name);

  const triangle = page.getByRole("listitem", { name });
  await page.getByRole("slider").fill(String(crisisMinute - 1));
  await expect(triangle).toContainText("Simmering");
  await page.getByRole("slider").fill(String(crisisMinute));
  await expect(triangle).toContainText("Crisis");
  await expect(page.getByText(/Over \d+ seeds, the first crisis comes after/).first()).toBeVisible();
  await expectAccessible(page);

  const entry = page.locator("details", { hasText: name });
  await entry.locator("summary").click();
  await entry.getByLabel("Who is their").selectOption("Debtor");
  await expect(page.getByText("took the closest match: server has no Debtor relationship")).toBeVisible();
  await entry.getByLabel("Rate from").fill("9");
  await expect(page.getByText("the minimum 9 is above the maximum 6").first()).toBeVisible();

  await entry.getByLabel("Rate from").fill("2");
  await page.getByRole("button", { name: "Reroll" }).click();
  await expect(page.getByLabel("Seed", { exact: true })).not.toHaveValue("7");
});
