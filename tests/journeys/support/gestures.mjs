// The pages ignore a press that follows another too closely, and a journey presses far faster than a
// person. So journeys run on a clock of their own, by which every `click()` and `tap()` comes after a
// pause, and the second press of a `dblclick()` or a `doubleTap()` after none, however busy the machine.

/** Runs in the page, before its own scripts. */
export function pauseBetweenGestures() {
  let now = 0;
  const pause = () => (now += 2000);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => now });
  addEventListener("pointermove", pause, true);
  addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && !globalThis.isTappingOn && pause(), true);
}

/**
 * Taps a control, and at once taps the same place again, whatever is there by then.
 * @param {import("@playwright/test").Locator} control
 */
export async function doubleTap(control) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  for (const isFirst of [true, false]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.evaluate((on) => (globalThis.isTappingOn = on), isFirst);
  }
}

/**
 * Answers the question that a control has just asked.
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
export function answer(page, name) {
  return page.getByRole("alertdialog").getByRole("button", { name, exact: true }).click();
}
