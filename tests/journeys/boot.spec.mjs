// Before a page's program runs, and if it cannot, the page says what is happening.
import { expect, test } from "./support/fixtures.mjs";
import { button, expectAtRest } from "./support/play.mjs";

test.use({ reducedMotion: "reduce" });

for (const path of ["/", "/design/"]) {
  test(`${path} says that a download is slow, then that it failed, and a reload mends it`, async ({ page }) => {
    const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto(path, { waitUntil: "commit" });
    await expect(page.getByText(/^Loading/)).toBeVisible();
    await expect(page.getByText("This is taking a while")).toBeVisible();
    await (await held).abort();
    await page.unroute("**/*.wasm");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await button(page, "Reload").click();
    await expect(button(page, "Light or dark")).toBeVisible();
    await expect(page.locator(".boot")).toHaveCount(0);
  });
}

/** @param {string} feature */
function lack(feature) {
  const supports = CSS.supports;
  CSS.supports = (...query) => !query.join().includes(feature) && supports(...query);
}

test("a browser that is too old is told which would do", async ({ page }) => {
  await page.addInitScript(lack, ":has(");
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText(/too old.*Firefox 121/);
});

test("without light-dark() the board has the colours of the dark theme", async ({ page }) => {
  const colours = async () => {
    await page.goto("/play/crypt");
    await expectAtRest(page);
    const read = (all) => all.map((each) => `${getComputedStyle(each).fill} ${getComputedStyle(each).backgroundColor}`);
    return page.locator("body, .floor, .wall, .grout").evaluateAll(read);
  };
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await colours();
  expect(new Set(dark).size).toBeGreaterThan(3);

  await page.emulateMedia({ colorScheme: "light" });
  await page.addInitScript(lack, "light-dark(");
  expect(await colours()).toEqual(dark);
  const rules = () => document.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText));
  expect((await page.evaluate(rules)).filter((rule) => rule.includes("light-dark("))).toEqual([]);
});
