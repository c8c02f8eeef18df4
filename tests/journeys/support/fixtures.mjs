// What every journey imports. With the server and the pages built, run one from `tests/`:
//
//     npx playwright test duel -g "part of its name"
import AxeBuilder from "@axe-core/playwright";
import { expect, test as base } from "@playwright/test";
import { pauseBetweenGestures } from "./gestures.mjs";
import { Server } from "./server.mjs";

export { expect };

/** Pass to `test.use` for a small touch screen. */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Each journey gets its own `server`, and fails if a page throws or breaks its security policy. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
  pausesBetweenGestures: [true, { option: true }],
  context: async ({ context, pausesBetweenGestures }, use) => {
    if (pausesBetweenGestures) await context.addInitScript(pauseBetweenGestures);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => {
      if (/panicked at|Content Security Policy/.test(message.text())) errors.push(message.text());
    });
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** A second browser, with storage of its own, whose presses are as unhurried as the first's. */
export async function anotherBrowser(browser, options) {
  const context = await browser.newContext(options);
  await context.addInitScript(pauseBetweenGestures);
  return context;
}

export function expectSync(page, state) {
  return expect(page.locator("body")).toHaveAttribute("data-sync", state);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const summary = serious.map(({ id, nodes }) => ({ id, at: nodes.map(({ html }) => html) }));
  expect(summary).toEqual([]);
}
