// Whether a command costs the page more late in a run than early, with a server and with none.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../journeys/support/chromium.mjs";
import { augury, Server } from "../journeys/support/server.mjs";
import { hostFolder } from "../journeys/support/static-site.mjs";
import { grouped, median, report } from "./support/figures.mjs";

/** Neither side of the Frost Wolf duel can fall to four attacks, so the run never ends. */
const CYCLE = ["Attack", "Attack", "Attack", "Attack", "Restart"];
const [CYCLES, ROUNDS] = [3, 9];
const MOVES = CYCLES * CYCLE.length;

const server = await new Server().start();
const folder = mkdtempSync(join(tmpdir(), "augury-"));
augury("publish", "--out", join(folder, "site"));
const site = await hostFolder(join(folder, "site"));
const browser = await chromium.launch(chromiumOptions());

/** Plays a run nearly up to `sequence`, and returns it as a save file. */
async function saveNear(sequence) {
  const headers = {};
  const call = (path, body) => fetch(`${server.url}/api/${path}`, { method: body ? "POST" : "GET", headers, body });
  const post = async (path, body) => (await call(path, JSON.stringify(body))).json();
  headers.authorization = `Bearer ${(await post("players", {})).token}`;
  let head = await post("runs", { commandId: randomUUID(), scenario: "frost-wolf" });
  const { runId } = head;
  while (head.sequence < sequence - MOVES * Math.floor(ROUNDS / 2)) {
    const command = { type: CYCLE[head.sequence % CYCLE.length].toLowerCase() };
    const expected = { expectedSequence: head.sequence, expectedHash: head.hash };
    head = await post(`runs/${runId}/commands`, { commandId: randomUUID(), ...expected, command });
    if (head.code) throw new Error(head.message);
  }
  return Buffer.from(await (await call(`runs/${runId}/export`)).arrayBuffer());
}

async function open(home, buffer) {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(home);
  await page.getByLabel("Import a run").setInputFiles({ name: "run.json", mimeType: "application/json", buffer });
  await page.waitForSelector("body[data-sync=synced]", { timeout: 120_000 });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  return { page, tools, micros: [] };
}

/** Main-thread CPU for each command: predicting, storing, sending, settling and drawing it. */
async function microsPerMove({ page, tools }) {
  const seconds = async () =>
    (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await seconds();
  await page.evaluate(async (moves) => {
    const press = (name) => document.querySelector(`[aria-label="${name}"]`).click();
    for (const move of moves) {
      const synced = Promise.withResolvers();
      const watcher = new MutationObserver(() => document.body.dataset.sync === "synced" && synced.resolve());
      watcher.observe(document.body, { attributeFilter: ["data-sync"] });
      press(move);
      if (move === "Restart") {
        await new Promise((drawn) => setTimeout(drawn));
        document.querySelector(".confirm .danger").click();
      }
      press("Skip animation");
      await synced.promise;
      watcher.disconnect();
    }
  }, Array(CYCLES).fill(CYCLE).flat());
  return (((await seconds()) - before) * 1e6) / MOVES;
}

try {
  const saves = await Promise.all([saveNear(500), saveNear(5000)]);
  for (const [where, home] of Object.entries({ "with a server": server.url, "with no server": site.url })) {
    const runs = [await open(home, saves[0]), await open(home, saves[1])];
    for (let round = 0; round < ROUNDS; round++) {
      for (const run of runs) run.micros.push(await microsPerMove(run));
    }
    const [early, late] = runs.map(({ micros }) => median(micros));
    const figure = `${(late / early).toFixed(2)} × (${grouped(late)} µs against ${grouped(early)} µs)`;
    report(`Sequence 5,000 against 500, ${where}`, figure, "at most 1.5 ×", late <= 1.5 * early);
    await Promise.all(runs.map(({ page }) => page.close()));
  }
} finally {
  await browser.close();
  site.close();
  await server.remove();
  rmSync(folder, { recursive: true });
}
