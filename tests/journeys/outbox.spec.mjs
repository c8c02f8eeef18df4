// No move is lost or doubled, whatever happens to the network or the tab.
import { expect, expectSync, test } from "./support/fixtures.mjs";
import { attack, button, expectServersDuel, fromServer, goOffline, latestRun, openDuel } from "./support/play.mjs";
import { ROOT } from "./support/server.mjs";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const COMMANDS = "**/api/runs/*/commands";

async function attackOffline(page, times) {
  await goOffline(page);
  await attack(page, times);
  await expectSync(page, "offline");
  await expect(page.getByRole("status")).toContainText(`${times} move`);
  expect((await latestRun(page)).sequence).toBe(0);
}

async function setHidden(page, hidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

test("moves made while the server is down all arrive when it returns", async ({ page, server }) => {
  await openDuel(page);
  await server.kill();
  await attack(page, 3);
  await expectSync(page, "offline");
  await expect(page.getByRole("status")).toContainText("You are offline, or the server is down. 3 moves will be sent");
  await server.start();
  await expectServersDuel(page, 3);
});

test("a move made offline is still sent after a reload", async ({ page }) => {
  await openDuel(page);
  await attackOffline(page, 1);
  await page.reload();
  await expectServersDuel(page, 1);
});

test("a closed tab's moves are sent on the next visit, even to the home page", async ({ page, context }) => {
  await openDuel(page);
  await attackOffline(page, 3);
  await page.close();
  const next = await context.newPage();
  await next.goto("/");
  await expect.poll(async () => (await latestRun(next)).sequence).toBe(3);
});

test("an open tab takes over the moves of one that closes", async ({ page, context }) => {
  await openDuel(page);
  await attackOffline(page, 2);
  const other = await context.newPage();
  await openDuel(other);
  expect((await latestRun(other)).sequence).toBe(0);
  await page.close();
  await expect(other.getByRole("log")).toContainText("Round 3");
  await expectServersDuel(other, 2);
});

test("a lost command is never overtaken by the one behind it", async ({ page }) => {
  await openDuel(page);
  const sent = [];
  await page.route(COMMANDS, (route) => {
    sent.push(route.request().postDataJSON().expectedSequence);
    return sent.length <= 3 ? route.abort() : route.continue();
  });
  await attack(page, 2);
  await expectServersDuel(page, 2);
  expect(sent).toEqual([0, 0, 0, 0, 1]);
});

test("a command whose reply was lost is sent again and applied once", async ({ page }) => {
  await openDuel(page);
  const duplicates = [];
  await page.route(COMMANDS, async (route) => {
    const response = await route.fetch();
    duplicates.push((await response.json()).duplicate);
    await (duplicates.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await attack(page);
  await expectServersDuel(page, 1);
  expect(duplicates).toEqual([false, true]);
});

test("a request that hangs is given up and sent again", async ({ page }) => {
  await openDuel(page);
  await page.route(COMMANDS, () => {}, { times: 1 });
  await attack(page);
  await expectServersDuel(page, 1);
});

test("a hidden tab goes on sending with its timers stopped, and is current on return", async ({ page, context }) => {
  await page.clock.install();
  await openDuel(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let moves = 0; moves < 3; moves++) await page.keyboard.press("a");
  await expect(page.locator(".stage")).toHaveAttribute("data-phase", "playing");
  await setHidden(page, true);
  await expectServersDuel(page, 3);

  await page.clock.fastForward("05:00");
  await page.clock.resume();
  const other = await context.newPage();
  await openDuel(other);
  await attack(other);
  await expectSync(other, "synced");
  await setHidden(page, false);
  await expect(page.getByRole("log")).toContainText("Round 5");
  await expectServersDuel(page, 4);
});

test("under newer rules the page finishes sending, then reloads", async ({ page }) => {
  await openDuel(page);
  await attackOffline(page, 2);
  await page.route(COMMANDS, async (route) => {
    const receipt = await (await route.fetch()).json();
    await route.fulfill({ json: { ...receipt, rulesVersion: receipt.rulesVersion + 1 } });
  });
  const reloading = page.waitForRequest((request) => request.isNavigationRequest());
  await button(page, "Go offline").click();
  await reloading;
  expect((await latestRun(page)).sequence).toBe(2);
  await expect(button(page, "Go offline")).toBeHidden();
  await expectServersDuel(page, 2);
});

test("a page that the server no longer knows pauses, and goes on once it is known again", async ({ page, context }) => {
  await openDuel(page);
  const cookies = await context.cookies();
  await context.clearCookies();
  await attack(page);
  await expect(page.getByRole("status")).toContainText("1 move cannot be saved. This browser is not signed in");
  await context.addCookies(cookies);
  await button(page, "Try again").click();
  await expectServersDuel(page, 1);
});

test("two moves that release 0.1.0 left in the outbox both count", async ({ page, context, server }) => {
  const read = (path) => readFileSync(join(ROOT, "tests", path), "utf8");
  const records = JSON.parse(read("journeys/stored/outbox-v1.json"));
  await server.restore(join(ROOT, "tests/releases/0.1.0/database.sqlite"));
  await context.addCookies([{ name: "augury_player", value: read("releases/0.1.0/player.txt"), url: server.url }]);
  const [{ run }] = Object.values(records);
  const attacks = async () => {
    const events = (await fromServer(page, `runs/${run}/events`)).steps.flatMap(({ events }) => events);
    return events.filter(({ type, attacker }) => type === "struck" && attacker === 0).length;
  };
  expect(await attacks()).toBe(3);

  await page.goto("/healthz");
  await page.evaluate(async (records) => {
    const opening = indexedDB.open(`augury ${location.origin}/`, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("saves");
      const outbox = opening.result.createObjectStore("outbox");
      for (const [key, record] of Object.entries(records)) outbox.put(record, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, records);
  await openDuel(page, `?run=${run}`);
  expect(await attacks()).toBe(5);
  await expect(page.getByRole("status")).toBeEmpty();
});
