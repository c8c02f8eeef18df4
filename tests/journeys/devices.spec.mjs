// A second device on the home network, whose plain HTTP is not a secure context.
import { chromiumOptions } from "./support/chromium.mjs";
import { anotherBrowser, expect, expectAccessible, test } from "./support/fixtures.mjs";
import { answer } from "./support/gestures.mjs";
import { attack, button, expectAtRest, expectServersDuel, goOffline, link, openDuel, savedRuns } from "./support/play.mjs";

const HOST = "study.test";
const options = chromiumOptions();
test.use({
  launchOptions: { ...options, args: [...options.args, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"] },
  reducedMotion: "reduce",
});

const address = (page) => page.getByLabel("Open this on the other device");
const devices = (page) => page.getByRole("list", { name: "Your devices" }).getByRole("listitem");

test("a link carries a run to a device on the network, which can then be unlinked", async ({ page, browser }) => {
  await openDuel(page);
  await attack(page);
  await expectAtRest(page);
  await link(page, "Augury").click();
  await button(page, "Link a device").click();
  await expect(page.getByText("augury serve --listen 0.0.0.0:")).toBeVisible();
  await expect(page.getByRole("img", { name: /QR code/ })).toBeHidden();
  await page.getByLabel("This computer's address").fill(HOST);
  await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
  await expectAccessible(page);

  const other = await (await anotherBrowser(browser, { reducedMotion: "reduce" })).newPage();
  await other.goto(await address(page).inputValue());
  expect(await other.evaluate(() => [location.hostname, isSecureContext])).toEqual([HOST, false]);
  await expect(other.getByText("None yet")).toBeVisible();
  await button(other, "Link this device").click();
  await savedRuns(other).getByRole("link").click();
  await attack(other);
  await expectAtRest(other);
  await expect(address(page)).toBeHidden();
  await expect(devices(page)).toHaveCount(2);

  await devices(page).filter({ hasNotText: "This device" }).getByRole("button").click();
  await answer(page, "Unlink");
  await expect(page.getByText("Only this one")).toBeVisible();
  await other.keyboard.press("a");
  await expect(other.getByText("This browser is not signed in")).toBeVisible();
  await other.context().close();
  await savedRuns(page).getByRole("link").click();
  await expectServersDuel(page, 2);
});

test("with no locks and no clipboard, a closed tab's moves are sent and a link is copied", async ({ page, context, server }) => {
  const site = server.url.replace("127.0.0.1", HOST);
  await page.goto(`${site}/play/frost-wolf`);
  expect(await page.evaluate(() => [navigator.locks, navigator.clipboard])).toEqual([undefined, undefined]);
  await expectAtRest(page);
  await goOffline(page);
  await attack(page, 2);
  await expect(page.getByText("Offline · 2 to send")).toBeVisible();
  await page.close();

  const next = await context.newPage();
  await next.goto(site);
  await expect(savedRuns(next)).toContainText("2 steps");
  await button(next, "Link a device").click();
  await button(next, "Copy").click();
  await expect(button(next, "Copied")).toBeVisible();
  const copied = await address(next).inputValue();
  await next.setContent("<input>");
  await next.getByRole("textbox").press("ControlOrMeta+v");
  await expect(next.getByRole("textbox")).toHaveValue(copied);
});
