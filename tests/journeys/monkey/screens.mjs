// Sets each screen up, and gives its `address` and the texts of any `drafts` stored for it.
import { expect } from "../support/fixtures.mjs";
import { ROOT } from "../support/server.mjs";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

async function post(page, path, data) {
  const reply = await page.request.post(`/api/${path}`, { data: { commandId: randomUUID(), ...data } });
  await expect(reply).toBeOK();
  return reply.json();
}

/** Plays a new run through the API until a command of this type is open, if one is named. */
async function run(page, scenario, wanted) {
  await page.request.put("/api/players");
  const preferred = ["resolve", "autoTurn", "playCard", "attack", "startEncounter", "choose", "travel"];
  for (;;) {
    const run = await post(page, "runs", { scenario });
    while (run.sequence < 300) {
      const legal = await (await page.request.get(`/api/runs/${run.runId}/legal`)).json();
      const ofType = (wanted) => legal.filter(({ type }) => type === wanted);
      if (!wanted || ofType(wanted).length > 0) return { address: `/play/${scenario}?run=${run.runId}` };
      const open = preferred.map(ofType).find((commands) => commands.length > 0);
      if (!open) break;
      const command = open[run.sequence % open.length];
      Object.assign(run, await post(page, `runs/${run.runId}/commands`, { expectedSequence: run.sequence, expectedHash: run.hash, command }));
    }
  }
}

async function designer(page, tool, files) {
  const drafts = Object.fromEntries(files.map((file, index) => [`augury.draft.${tool}.kept-${index}`, readFileSync(join(ROOT, "public/content", file), "utf8")]));
  await page.goto("/healthz");
  await page.evaluate((drafts) => {
    for (const [key, text] of Object.entries(drafts)) localStorage.setItem(key, JSON.stringify({ version: 1, name: key, text, savedAt: 1 }));
  }, drafts);
  return { address: `/design/#${tool}`, drafts };
}

export const SCREENS = {
  async home(page) {
    for (const scenario of ["frost-wolf", "crypt", "campaign"]) await run(page, scenario);
    return { address: "/" };
  },
  duel: (page) => run(page, "frost-wolf"),
  skirmish: (page) => run(page, "lair"),
  "campaign duel": (page) => run(page, "campaign-retry"),
  "campaign road": (page) => run(page, "campaign", "travel"),
  "campaign site": (page) => run(page, "campaign", "talk"),
  "encounter designer": (page) => designer(page, "encounter", ["encounters/crypt.yaml", "encounters/frost-wolf.yaml"]),
  "effect designer": (page) => designer(page, "effect", ["effects/burn.yaml", "effects/bleed.yaml"]),
  "site designer": (page) => designer(page, "site", ["sites/tavern.yaml"]),
};
