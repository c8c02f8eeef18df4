// Drives the stock Firefox and WebKit through WebDriver, since Playwright needs its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test as base } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { Server } from "./server.mjs";

export { expect };

const WAIT_MILLIS = 30_000;
/** The pages ignore a second press in one place for up to a second. */
const ECHO = { millis: 1100, pixels: 30 };

/** A display that nobody sees. WebKit has no headless mode. */
async function startDisplay() {
  const args = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"];
  const display = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  await once(display, "spawn");
  const [number] = await once(display.stdout, "data");
  return { name: `:${parseInt(number)}`, stop: () => display.kill() };
}

const ENGINES = {
  firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" }, needsDisplay: true },
};

/** Runs in the page. The first control on show that is enabled and has such a name. */
function findControl(pattern) {
  const controls = document.querySelectorAll("button:enabled, a[href], [role=tab]");
  const name = (control) => (control.getAttribute("aria-label") ?? control.textContent).trim();
  const isOpen = (control) => control.getClientRects().length > 0 && control.getAttribute("aria-disabled") !== "true";
  return [...controls].find((control) => isOpen(control) && new RegExp(pattern).test(name(control)));
}

/** Runs in the page. Notes what goes wrong from now on where a reload does not erase it. */
function noteErrors() {
  const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
}

/** The browser's one tab. Whatever looks for an element waits for it. */
export class Tab {
  #lastPress = { x: 0, y: 0, millis: 0 };

  /** @param {import("selenium-webdriver").WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** Calls a function in the page, and awaits its result. */
  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async goto(url) {
    await this.driver.get(url);
    await this.evaluate(noteErrors);
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.evaluate(noteErrors);
  }

  find(selector) {
    return this.#until(`no ${selector}`, (selector) => document.querySelector(selector), selector);
  }

  /** The text of everything that matches, as it is now. */
  texts(selector) {
    return this.evaluate((selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent), selector);
  }

  /** @param {RegExp} pattern */
  expectText(selector, pattern) {
    return expect.poll(async () => (await this.texts(selector)).join("\n"), { timeout: WAIT_MILLIS }).toMatch(pattern);
  }

  /** @param {RegExp} name */
  async press(name) {
    await this.click(await this.#until(`no control named ${name}`, findControl, name.source));
  }

  /** Clicks the middle of an element with the mouse, as unhurriedly as a person. */
  async click(element) {
    const [x, y] = await this.evaluate((element) => {
      element.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { left, top, width, height } = element.getBoundingClientRect();
      return [left + width / 2, top + height / 2];
    }, element);
    await this.clickAt(x, y);
  }

  async clickAt(x, y) {
    const last = this.#lastPress;
    if (Math.hypot(x - last.x, y - last.y) <= ECHO.pixels) await sleep(Math.max(0, last.millis + ECHO.millis - Date.now()));
    await this.driver.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 }).click().perform();
    this.#lastPress = { x, y, millis: Date.now() };
  }

  type(keys) {
    return this.driver.actions().sendKeys(keys).perform();
  }

  fromServer(path) {
    return this.evaluate(async (path) => (await fetch(`/api/${path}`)).json(), path);
  }

  #until(complaint, script, ...args) {
    return this.driver.wait(() => this.evaluate(script, ...args), WAIT_MILLIS, complaint, 50);
  }
}

/** Each journey gets a `server`, and a `tab` in the browser that its project is named for. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  driverUrl: async ({}, use, { project }) => {
    const { driver, needsDisplay } = ENGINES[project.name];
    const display = needsDisplay ? await startDisplay() : undefined;
    // With no graphics card, WebKit's compositor slows a journey badly.
    const env = { ...process.env, DISPLAY: display?.name, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const service = new DriverService.Builder(driver).setHostname("127.0.0.1").setEnvironment(env).build();
    try {
      await use(await service.start());
    } finally {
      await service.kill();
      display?.stop();
    }
  },
  tab: async ({ driverUrl }, use, info) => {
    const { capabilities } = ENGINES[info.project.name];
    const driver = await new Builder().usingServer(driverUrl).withCapabilities(capabilities).build();
    try {
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      const tab = new Tab(driver);
      await use(tab);
      // In place of a screenshot, which WebKit may never finish without its compositor.
      await info.attach("page", { body: await tab.evaluate(() => document.body.innerText) });
      expect(await tab.evaluate(() => sessionStorage.errors ?? "")).toBe("");
    } finally {
      await driver.quit();
    }
  },
});
