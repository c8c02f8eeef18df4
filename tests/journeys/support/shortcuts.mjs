// Begins a campaign part of the way along its road, by the API.
import { randomUUID } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expectSync } from "./fixtures.mjs";
import { Server, ROOT } from "./server.mjs";

/** Its server has the shipped campaign, with `shortcuts.yaml` before the first node. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  server: async ({}, use, info) => {
    const pack = info.outputPath("pack");
    cpSync(join(ROOT, "public/content/campaign"), pack, { recursive: true });
    cpSync(join(ROOT, "tests/journeys/support/shortcuts.yaml"), join(pack, "shortcuts.yaml"));
    const settings = join(pack, "pack.yaml");
    writeFileSync(settings, readFileSync(settings, "utf8").replace("start: milestone", "start: door"));
    const server = await new Server("--content", pack).start();
    await use(server);
    await server.remove();
  },
});

/**
 * Opens a new run at a node.
 * @param {import("@playwright/test").Page} page
 * @param {string} node
 * @param {{ scenario?: string, after?: string[], fight?: "win" | "lose" }} options `after` names choices of `shortcuts.yaml`.
 */
export async function openAt(page, node, { scenario = "campaign", after = [], fight } = {}) {
  const post = async (path, data) => {
    const reply = await page.request.post(`/api/${path}`, { data });
    if (!reply.ok()) throw new Error(await reply.text());
    return reply.json();
  };
  await post("players");
  let head = await post("runs", { commandId: randomUUID(), scenario });
  const { runId } = head;
  const send = async (type, fields) => {
    const expected = { expectedSequence: head.sequence, expectedHash: head.hash };
    head = await post(`runs/${runId}/commands`, { commandId: randomUUID(), ...expected, command: { type, ...fields } });
  };

  for (const choice of [...after, ...(fight === "lose" ? ["hurt"] : []), "go"]) await send("choose", { choice });
  if (fight === "win") await send("allocate", { node: "giant" });
  await send("travel", { to: node });
  if (fight) {
    await send("startEncounter");
    while (!head.view.attempt.fight.duel.state.outcome) await send("attack");
    await send("resolve");
  }
  if (fight === "win") await send("refund", { node: "giant" });
  await page.goto(`/play/${scenario}?run=${runId}`);
  await expectSync(page, "synced");
}
