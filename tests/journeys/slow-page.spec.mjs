// The designer on a device that paints slowly.
import { Designer } from "./support/designer.mjs";
import { expect, test } from "./support/fixtures.mjs";

/** Runs in the page. Each reply of a worker waits, as it would behind a slow frame. */
function delayWorkers() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(handler) {
      set.call(this, (message) => setTimeout(handler, 60, message));
    },
  });
}

test("a forecast finishes although its workers' replies are kept waiting", async ({ page }) => {
  await page.addInitScript(delayWorkers);
  await page.goto("/design?workers=1");
  const designer = new Designer(page);
  await designer.startFrom("Frost Wolf");
  await expect.poll(() => designer.winRate()).toBeGreaterThan(87);
});
