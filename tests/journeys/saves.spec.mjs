// Runs that move: to a file, and to a site with no server.
import { playToTheFirstFork, tab } from "./support/campaign.mjs";
import { expect, expectSync, test } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";
import { attack, button, expectAtRest, link, openDuel, savedRuns } from "./support/play.mjs";
import { augury } from "./support/server.mjs";
import { hostFolder } from "./support/static-site.mjs";
import { readFile } from "node:fs/promises";

test.use({ reducedMotion: "reduce" });

async function exportLatest(page) {
  await link(page, "Augury").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Export/ }).first().click();
  return readFile(await (await download).path(), "utf8");
}

function importText(page, text) {
  const file = { name: "run.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.getByLabel("Import a run").setInputFiles(file);
}

/** After two attacks: broken files are refused and change nothing, and the true one plays on. */
async function expectExportAndImport(page) {
  await expectAtRest(page);
  const log = await page.getByRole("log").textContent();
  const file = await exportLatest(page);
  const save = JSON.parse(file);
  for (const [broken, cause] of [
    [file.slice(0, 200), /cut short/],
    ["name: Frost Wolf", /not a saved run/],
    [JSON.stringify({ ...save, steps: save.steps.toSpliced(1, 1) }), /damaged/],
    [JSON.stringify({ ...save, scenario: "crypt" }), /played on another/],
  ]) {
    await importText(page, broken);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.reload();
  await expect(savedRuns(page)).toHaveCount(1);

  await importText(page, `\uFEFF${file}\r\n`);
  await expect(page.getByRole("log")).toHaveText(log);
  await attack(page);
  await expectAtRest(page);
  await link(page, "Augury").click();
  await expect(savedRuns(page)).toContainText(["4 steps", "2 steps"]);
}

test("a run is exported and imported, and a broken file is refused with its cause", async ({ page }) => {
  await openDuel(page);
  await attack(page, 2);
  await expectExportAndImport(page);
});

const published = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  baseURL: async ({}, use, info) => {
    augury("publish", "--out", info.outputPath("site"));
    const site = await hostFolder(info.outputPath("site"));
    await use(site.url);
    site.close();
  },
});

published("a published site plays, saves and branches the campaign from a sub-path", async ({ page, baseURL }) => {
  const strays = [];
  page.on("response", (reply) => reply.ok() || strays.push(reply.url()));
  await page.goto(baseURL);
  await link(page, "Play").click();
  await playToTheFirstFork(page);
  await expectSync(page, "synced");

  await page.goto(baseURL);
  await link(page, "Play").click();
  await expect(page.getByRole("group", { name: "Roads" })).toBeVisible();
  await tab(page, "Timeline").click();
  await page.getByRole("slider", { name: "Step" }).fill("0");
  await button(page, "Branch from here").click();
  await expect(page.getByRole("log")).toHaveText("Round 1");
  await link(page, "Augury").click();
  await expect(savedRuns(page)).toContainText(["branched at step 0", "The long road"]);
  expect(strays).toEqual([]);
});

published("a published site exports and imports", async ({ page }) => {
  await page.goto("./?play=frost-wolf");
  await attack(page, 2);
  await expectExportAndImport(page);
});

published("a published site deletes one run, and then all", async ({ page }) => {
  for (const scenario of ["frost-wolf", "campaign"]) {
    await page.goto(`./?play=${scenario}`);
    await expectAtRest(page);
  }
  await link(page, "Augury").click();
  await button(page, "Delete Frost Wolf").click();
  await answer(page, "Delete the run");
  await expect(savedRuns(page)).toContainText(["The Winter Line"]);
  await expect(savedRuns(page)).toHaveCount(1);
  await button(page, "Delete everything").click();
  await answer(page, "Delete them all");
  await expect(page.getByText("None yet")).toBeVisible();
});

published("on a published site, storage that fails is named, and the move is kept", async ({ page }) => {
  await page.goto("./?play=frost-wolf");
  await expectAtRest(page);
  const mend = await page.evaluateHandle(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    return () => (IDBDatabase.prototype.transaction = transaction);
  });
  await attack(page);
  await expect(page.getByText(/storage may be full.*keep the page open/)).toBeVisible();
  await mend.evaluate((mend) => void mend());
  await expectAtRest(page);
  await page.reload();
  await expect(page.getByRole("log")).toContainText("Round 2");
});

published("on a published site, of two tabs that act from one state only one is applied", async ({ page, context }) => {
  await page.goto("./?play=frost-wolf");
  await expectAtRest(page);
  const second = await context.newPage();
  await second.goto("./?play=frost-wolf");
  await attack(second, 2);
  await expectAtRest(second);

  await attack(page);
  await expect(page.getByText("1 move did not count")).toBeVisible();
  await expectAtRest(page);
  await expect(page.getByRole("log")).toHaveText(await second.getByRole("log").textContent());
});
