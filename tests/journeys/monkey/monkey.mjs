// A seeded user who presses whatever is on the screen, often twice, and reads nothing but questions.
import { expect } from "../support/fixtures.mjs";

const KEYS = [..."a e m t 1 2 3 4 7 - ?".split(" "), ..."Enter Space Escape Tab Backspace Delete".split(" "),
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight ControlOrMeta+z ControlOrMeta+Shift+z ControlOrMeta+a".split(" ")];

/** Runs in the page. Scrolls to one of the controls, by three random numbers, and gives a point on it. */
function aim([which, across, down]) {
  const surfaces = "[aria-label=Board], [role=application], yaml-editor";
  const controls = `button, a[href], input:not([type=file]), textarea, summary, [role=button], [role=tab], ${surfaces}`;
  const isShown = (control) => control.checkVisibility({ visibilityProperty: true }) && control.getBoundingClientRect().width > 1;
  const staysHere = ({ href, target }) => typeof href !== "string" || (href.startsWith(location.origin) && !target);
  const shown = [...document.querySelectorAll(controls)].filter(isShown).filter(staysHere);
  // A board is one element, and most of a game.
  const pool = shown.flatMap((control) => Array(control.matches(surfaces) ? 6 : 1).fill(control));
  const control = pool[Math.floor(which * pool.length)];
  if (!control) return null;
  control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const within = (place, side) => Math.max(1, Math.min(side - 2, place));
  const point = [within(left + width * across, innerWidth), within(top + height * down, innerHeight)];
  return { point, name: (control.ariaLabel ?? control.textContent).trim().slice(0, 40) };
}

/** For what a link to the other page has cut short. */
export const ifNavigating = (result) => (error) => {
  if (/Execution context was destroyed/.test(error.message)) return result;
  throw error;
};

export class Monkey {
  /** Each thing done, for the report of a failure. */
  trail = [];
  /** The questions that it has answered yes to, which it only ever does on purpose. */
  confirmed = [];
  #state;
  isOffline = false;

  constructor(page, seed, hasTouch) {
    Object.assign(this, { page, hasTouch });
    this.#state = 1 + (Math.imul(seed, 0x9e3779b1) >>> 1);
    this.question = page.getByRole("alertdialog");
  }

  async step() {
    if (await this.question.isVisible()) return this.#answer(this.#random() < 0.3);
    const roll = this.#random();
    if (roll < 0.7) await this.#press(roll < 0.45 ? 1 : 2).catch(ifNavigating());
    else if (roll < 0.9) await this.#type(this.#random() < 0.3 ? 2 : 1);
    else if (roll < 0.94) await this.#reload();
    else await this.#setOffline(!this.isOffline);
  }

  /** Closes any question, and mends the network, so that the page can be judged. */
  async calmDown() {
    if (await this.question.isVisible()) await this.#answer(false);
    await this.#setOffline(false);
    // The network panel's own switch lasts until a reload.
    const notice = this.page.getByText("network panel has this page offline");
    if (await notice.count().catch(ifNavigating(0))) await this.#reload();
  }

  async #press(times) {
    const target = await this.page.evaluate(aim, [this.#random(), 0.1 + 0.8 * this.#random(), 0.1 + 0.8 * this.#random()]);
    if (!target) return;
    this.trail.push(`press ${times}× ${target.name}`);
    if (!this.hasTouch) return this.page.mouse.click(...target.point, { clickCount: times });
    for (let left = times - 1; left >= 0; left--) {
      await this.page.touchscreen.tap(...target.point);
      await this.page.evaluate((on) => (globalThis.isTappingOn = on), left > 0);
    }
  }

  async #type(times) {
    const key = KEYS[Math.floor(this.#random() * KEYS.length)];
    this.trail.push(`key ${times}× ${key}`);
    for (let time = 0; time < times; time++) await this.page.keyboard.press(key);
  }

  async #answer(yes) {
    const text = await this.question.getByRole("heading").textContent();
    this.trail.push(`${yes ? "confirm" : "cancel"} ${text}`);
    if (yes) this.confirmed.push(text);
    await this.question.getByRole("button").nth(yes ? 1 : 0).click();
    await expect(this.question).toBeHidden();
  }

  #reload() {
    this.trail.push("reload");
    return this.page.reload();
  }

  /** The page's own files still load, as they would from the cache. */
  async #setOffline(isOffline) {
    if (isOffline === this.isOffline) return;
    this.isOffline = isOffline;
    this.trail.push(isOffline ? "offline" : "online");
    await (isOffline ? this.page.route("**/api/**", (call) => call.abort("internetdisconnected")) : this.page.unroute("**/api/**"));
    await this.page.evaluate((name) => dispatchEvent(new Event(name)), isOffline ? "offline" : "online").catch(ifNavigating());
  }

  #random() {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state / 2147483647;
  }
}
