// What the campaign's screens say is so, is said in time, and waits to be read.
import { tab } from "./support/campaign.mjs";
import { expect, expectAccessible } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";
import { button, latestRun, openNetworkPanel } from "./support/play.mjs";
import { openAt, test } from "./support/shortcuts.mjs";

test.use({ reducedMotion: "reduce" });

test("a result waits through a reload with both its quests, and a card left behind is swapped in", async ({ page }) => {
  await openAt(page, "barrow", { after: ["trail", "full"], fight: "win" });
  await page.reload();
  await expect(page.locator(".result-note .eyebrow")).toContainText(["Marrow's Trail", "Unquiet Ground"]);
  await button(page, "Onward").click();
  await page.reload();
  await expect(page.getByText("Riposte will need a swap")).toBeVisible();
  await page.getByRole("button", { name: /^Riposte/ }).click();
  await page.reload();
  await expect(page.getByText("Riposte is in Sleeve, which is not brought to duels.")).toBeVisible();
  await button(page, "Swap it in").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Sledge/ }).click();
  await expect(button(page, "Swap it in")).toBeHidden();
  await tab(page, "Deck").click();
  await expect(page.getByRole("region", { name: /^Belt/ })).toContainText("Riposte");
  await expect(page.getByRole("region", { name: /^Sleeve/ })).toContainText("Sledge");
});

test("the clock shows its limit, and a rest that would close endings says so and asks", async ({ page }) => {
  await openAt(page, "pass", { after: ["late", "hurt"] });
  await expect(page.locator(".clock")).toHaveText("17 h 26 min · 3 endings close at 18 h");
  await expect(page.locator(".scene-rest")).toContainText("Closes 3 endings");
  const { sequence } = await latestRun(page);
  await page.getByRole("button", { name: /^Rest/ }).dblclick();
  await expect(page.getByRole("alertdialog")).toContainText("“The Line Redrawn”");
  expect((await latestRun(page)).sequence).toBe(sequence);
  await answer(page, "Spend it anyway");
  await expect(page.locator(".clock")).toHaveText("18 h 56 min");
});

test("a defeat in One life says that the run has ended", async ({ page }) => {
  await openAt(page, "pass", { scenario: "campaign-one-life", fight: "lose" });
  await expect(page.getByText("The run ends here.")).toBeVisible();
  await button(page, "See how it ends").click();
  await expect(page.getByRole("heading", { name: "Your road ends here" })).toBeVisible();
});

test("the timeline of a run with sealed dice says why it has no branch, until the run has ended", async ({ page }) => {
  await page.goto("/play/campaign?new&dice=sealed");
  await tab(page, "Timeline").click();
  await expect(page.locator(".scrubber")).toContainText("sealed");
  await expect(button(page, "Branch from here")).toBeHidden();
  await tab(page, "Profile").click();
  await button(page, "Abandon run").click();
  await answer(page, "End the run");
  await expect(page.getByRole("heading", { name: "You turned back" })).toBeVisible();
  await tab(page, "Timeline").click();
  await expect(button(page, "Branch from here")).toBeVisible();
});

test("tabs survive Back and a reload, a road keeps the focus, and a move that must wait says why", async ({ page }) => {
  await openAt(page, "inn");
  await page.getByRole("group", { name: "Roads" }).getByRole("button").press("Enter");
  await expect(page.getByRole("region", { name: "The Wayside Shrine" })).toBeFocused();
  await tab(page, "Deck").click();
  await tab(page, "Tree").click();
  await page.reload();
  await button(page, "Learn").click();
  await openNetworkPanel(page);
  for (const screen of ["Deck", "Journey"]) {
    await page.goBack();
    await expect(tab(page, screen)).toHaveAttribute("aria-current", "page");
  }

  await button(page, "Go offline").click();
  for (const name of [/^Press on/, /^The Boundary Barrow\s*Duel/, /^Fight/]) await page.getByRole("button", { name }).click();
  await tab(page, "Tree").click();
  await expect(button(page, "Refund")).toBeDisabled();
  await expect(page.getByText("This must wait until the server has answered")).toBeVisible();
});
