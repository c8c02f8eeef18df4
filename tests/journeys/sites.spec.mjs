// A visit to the campaign's inn: secrets, a crisis, and its result kept.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tab } from "./support/campaign.mjs";
import { expect, expectAccessible, expectSync, test } from "./support/fixtures.mjs";
import { button, fromServer, latestRun } from "./support/play.mjs";
import { ROOT } from "./support/server.mjs";

test.use({ reducedMotion: "reduce" });

const SCENARIO = "campaign-retry";
const TOWARD_THE_INN = ["resolve", "startEncounter", "choose", "travel", "playCard", "attack"];
const SECRETS = readFileSync(join(ROOT, "public/content/campaign/sites/inn.yaml"), "utf8")
  .match(/secrets:\n( {6}- .*\n)+/g)
  .flatMap((list) => list.match(/(?<=- ).*/g));

/** Gets past the first fight by the API, in a mode where a defeat costs nothing. */
async function reachTheInn(page) {
  const post = async (path, data) => (await page.request.post(`/api/${path}`, { data })).json();
  await post("players");
  const run = await post("runs", { commandId: randomUUID(), scenario: SCENARIO });
  for (let head = run; head.view.progress.node !== "inn"; ) {
    const legal = (await fromServer(page, `runs/${run.runId}/legal`)).filter(({ to }) => !to || to === "inn");
    const [command] = TOWARD_THE_INN.flatMap((wanted) => legal.filter(({ type }) => type === wanted));
    const expected = { expectedSequence: head.sequence, expectedHash: head.hash };
    head = await post(`runs/${run.runId}/commands`, { commandId: randomUUID(), ...expected, command });
  }
}

/** Returns a function that lists the inn's secrets found in any reply that the page has had. */
function watchForSecrets(page) {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.text().catch(() => "")));
  return async () => {
    const received = (await Promise.all(bodies)).join();
    return SECRETS.filter((secret) => received.includes(secret));
  };
}

async function actUntil(page, control, goal) {
  while (!(await goal.isVisible())) {
    await control.click();
    await expectSync(page, "synced");
  }
}

test("talk earns a secret, a crisis breaks, and its resolution survives a reload", async ({ page }) => {
  await reachTheInn(page);
  const secretsReceived = watchForSecrets(page);
  await page.goto(`/play/${SCENARIO}`);
  await page.getByRole("button", { name: /, Innkeeper$/ }).click();
  await expect(page.getByText("Keeps a secret.")).toBeVisible();
  expect(SECRETS.length).toBeGreaterThan(0);
  expect(await secretsReceived()).toEqual([]);

  await actUntil(page, button(page, "Talk"), page.locator(".site-card .callout.gilt"));
  const { learned } = (await latestRun(page)).view.world;
  expect((await secretsReceived()).sort()).toEqual(Object.values(learned).sort());

  const crisis = page.getByRole("region", { name: "Crisis: The last of the firewood" });
  await actUntil(page, page.getByRole("button", { name: /^Wait/ }), crisis);
  await expectAccessible(page);
  const before = (await latestRun(page)).view;
  await crisis.getByRole("button", { name: /Have a quiet word/ }).click();
  await expect(page.getByRole("status").getByText("enough for everybody")).toBeVisible();

  await page.reload();
  const triangle = page.getByRole("listitem", { name: "The last of the firewood" });
  await expect(triangle).toContainText("Resolved");
  await expect(triangle).toContainText("enough for everybody");
  await expect(crisis).toBeHidden();
  const after = (await latestRun(page)).view;
  expect(after.progress.lore).toEqual([...before.progress.lore, "the-slate"]);
  expect(after.world.sites.inn.triangles.slice(1)).toEqual(before.world.sites.inn.triangles.slice(1));

  await tab(page, "Timeline").click();
  const chapters = page.getByRole("list", { name: "Chapters" });
  for (const told of [Object.values(learned)[0], "Crisis: The last of the firewood", "enough for everybody"]) {
    await expect(chapters).toContainText(told);
  }

  await tab(page, "Journey").click();
  await page.getByRole("group", { name: "Roads" }).getByRole("button").first().click();
  await expect(page.getByRole("region", { name: "The Common Room", exact: true })).toBeHidden();
});
