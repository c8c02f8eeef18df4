// What a site with no server keeps in the browser, across releases, editions and deletions.
import { playToTheFirstFork, tab } from "./support/campaign.mjs";
import { expect, expectSync, test as base } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";
import { attack, button, expectAtRest, link, savedRuns } from "./support/play.mjs";
import { augury, ROOT } from "./support/server.mjs";
import { hostFolder } from "./support/static-site.mjs";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  baseURL: async ({}, use, info) => {
    const site = await hostFolder(info.outputPath("site"));
    await use(site.url);
    site.close();
  },
});
test.use({ reducedMotion: "reduce" });

const publish = (...content) => augury("publish", ...content, "--out", test.info().outputPath("site"));

/** Stores `additions` in the page's saves, and gives every key there. */
function storedKeys(page, additions = {}) {
  return page.evaluate(async (additions) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open(`augury ${document.baseURI}`));
    const saves = database.transaction("saves", "readwrite").objectStore("saves");
    for (const [key, value] of Object.entries(additions)) saves.put(value, key);
    return result(saves.getAllKeys());
  }, additions);
}

const storedSteps = async (page) => (await storedKeys(page)).filter((key) => key.includes("journal")).length;

async function exportFirst(page) {
  await link(page, "Augury").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Export/ }).first().click();
  return (await download).path();
}

test("a run that release 0.1.0 saved opens, plays on and is exported", async ({ page }) => {
  const { log, saves } = JSON.parse(readFileSync(new URL("stored/saves-v1.json", import.meta.url), "utf8"));
  publish();
  await page.goto("./");
  await expect(page.getByText("None yet")).toBeVisible();
  await storedKeys(page, saves);
  await page.goto("./?play=frost-wolf");
  await expect(page.getByRole("log")).toHaveText(log);
  await attack(page);
  await expect(page.getByRole("log")).toContainText("Round 5");
  await expectAtRest(page);

  const longer = await page.getByRole("log").textContent();
  await page.reload();
  await expect(page.getByRole("log")).toHaveText(longer);
  await page.getByLabel("Import a run").setInputFiles(await exportFirst(page));
  await expect.poll(async () => (await storedKeys(page)).filter((key) => key.includes("/run/")).length).toBe(2);
});

test("an export from an earlier edition of the site opens in a fresh browser", async ({ page, browser, baseURL }, info) => {
  const [folder, wolf] = [info.outputPath("mine"), readFileSync(join(ROOT, "public/content/encounters/frost-wolf.yaml"), "utf8")];
  const publishAs = (name) => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "den.yaml"), wolf.replaceAll("Frost Wolf", name));
    publish(folder);
  };
  publishAs("Grey Wolf");
  await page.goto("./?play=den");
  await attack(page);
  await expectAtRest(page);
  const file = await exportFirst(page);

  publishAs("Red Wolf");
  const fresh = await browser.newPage({ baseURL });
  await fresh.goto("./");
  await fresh.getByLabel("Import a run").setInputFiles(file);
  await expect(fresh.getByRole("log")).toContainText("attacks Grey Wolf");
  await fresh.close();
});

test("a branch stores one step and outlives its parent, which no other tab can bring back", async ({ page, context }) => {
  publish();
  await page.goto("./?play=campaign");
  await playToTheFirstFork(page);
  await expectSync(page, "synced");
  const [played, other] = [await storedSteps(page), await context.newPage()];
  await other.goto("./?play=campaign");
  await expect(other.getByRole("group", { name: "Roads" })).toBeVisible();

  await tab(page, "Timeline").click();
  await page.getByRole("slider", { name: "Step" }).fill("1");
  await button(page, "Branch from here").click();
  await expect(page.getByRole("log")).toContainText("Round 2");
  await expectAtRest(page);
  const log = await page.getByRole("log").textContent();
  expect(await storedSteps(page)).toBe(played + 1);

  await link(page, "Augury").click();
  await savedRuns(page).last().getByRole("button", { name: /^Delete/ }).click();
  await answer(page, "Delete the run");
  await expect(savedRuns(page)).toHaveCount(1);
  await other.getByRole("group", { name: "Roads" }).getByRole("button").first().click();
  await expect(other.getByText("no such run").first()).toBeVisible();
  expect(await storedSteps(page)).toBe(3);
  await savedRuns(page).getByRole("link").click();
  await expect(page.getByRole("log")).toHaveText(log);
});
