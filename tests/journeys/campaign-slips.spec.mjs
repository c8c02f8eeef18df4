// Between fights, a second press takes nothing unseen, and nothing moves under a finger.
import { tab } from "./support/campaign.mjs";
import { expect, expectSync, PHONE } from "./support/fixtures.mjs";
import { answer, doubleTap } from "./support/gestures.mjs";
import { button, latestRun } from "./support/play.mjs";
import { openAt, test } from "./support/shortcuts.mjs";

test.use({ reducedMotion: "reduce" });

async function savedView(page) {
  await expectSync(page, "synced");
  return (await latestRun(page)).view;
}

for (const [name, options, pressTwice] of [
  ["a double click", {}, (control) => control.dblclick()],
  ["a double tap", PHONE, doubleTap],
]) {
  test.describe(name, () => {
    test.use(options);

    test("goes one step: Onward, a reward, Learn, a road, a camp's choice and its card", async ({ page }) => {
      await openAt(page, "milestone", { fight: "win" });
      let { sequence } = await savedView(page);
      const expectSteps = async (control, steps) => {
        await pressTwice(control);
        sequence += steps;
        expect((await savedView(page)).sequence).toBe(sequence);
      };
      await expectSteps(button(page, "Onward"), 0);
      await expectSteps(page.getByRole("button", { name: /^Chain Trip/ }), 1);
      await expectSteps(page.getByRole("button", { name: /Toll.*within reach/ }), 0);
      await tab(page, "Tree").click();
      await expectSteps(button(page, "Learn"), 1);
      await tab(page, "Journey").click();
      await expectSteps(page.getByRole("group", { name: "Roads" }).getByRole("button", { name: /^Gant's Toll/ }), 1);

      await openAt(page, "shrine");
      ({ sequence } = await savedView(page));
      await expectSteps(page.getByRole("button", { name: /^Pick Tobb's lock/ }), 1);
      await expectSteps(page.getByRole("button", { name: /^Practise/ }), 0);
      await expectSteps(page.getByRole("button", { name: /^Lunge\+/ }), 1);
    });

    test("does not answer for Retreat in Second chances, nor for Abandon run", async ({ page }) => {
      await openAt(page, "milestone", { scenario: "campaign-retry" });
      await page.getByRole("button", { name: /^Fight/ }).click();
      await expect(button(page, "Retreat")).toBeEnabled();
      await pressTwice(button(page, "Retreat"));
      await answer(page, "Cancel");
      await tab(page, "Profile").click();
      await pressTwice(button(page, "Abandon run"));
      await expect(page.getByRole("alertdialog")).toBeVisible();
      expect(await savedView(page)).toMatchObject({ status: "active", attempt: { resolved: false } });
      await answer(page, "End the run");
      await expect(page.getByRole("heading", { name: "You turned back" })).toBeVisible();
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("Wait stays under the finger as a crisis breaks, and Fight is in view on leaving with it open", async ({ page }) => {
    await openAt(page, "ferry");
    const [wait, alarm] = [/^Wait/, /broken/].map((name) => page.getByRole("button", { name }));
    await wait.evaluate((control) => control.scrollIntoView({ block: "center" }));
    const place = await wait.boundingBox();
    for (let tapsSince = 0; tapsSince < 2; tapsSince += Number(await alarm.isVisible())) {
      await page.touchscreen.tap(place.x + place.width / 2, place.y + place.height / 2);
      await expectSync(page, "synced");
      // A pressed button shrinks for a moment.
      await expect.poll(() => wait.boundingBox()).toEqual(place);
    }
    await expect(alarm).toBeInViewport();
    expect((await latestRun(page)).events.map(({ type }) => type)).not.toContain("crisisResolved");
    await alarm.tap();
    await expect(page.locator(".crisis h3").first()).toBeInViewport();

    await page.getByRole("group", { name: "Roads" }).getByRole("button", { name: /^The Ice Road/ }).tap();
    await expect(page.getByText("It can be settled after this fight.").first()).toBeAttached();
    const fight = page.getByRole("button", { name: /^Fight/ });
    await expect(fight).toBeInViewport({ ratio: 1 });
    const [{ y, height }, tabs] = [await fight.boundingBox(), await page.getByRole("navigation").boundingBox()];
    expect(y + height).toBeLessThanOrEqual(tabs.y);
  });
});
