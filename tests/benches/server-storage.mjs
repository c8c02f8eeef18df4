// The bytes that the database file gains for a step and for a branch, indexes included.
import { statSync } from "node:fs";

import { Server } from "../journeys/support/server.mjs";
import { Bot } from "./server/bot.mjs";
import { grouped, report } from "./support/figures.mjs";

const [STEPS, BRANCHES, BRANCH_TARGET] = [5000, 300, 20_000];
const TARGETS = { "frost-wolf": 600, lair: 900, campaign: 1200, battlefield: undefined, "ember-vault": undefined };

/** A server that stops leaves everything in the one file, which is measured as it lies. */
async function size(server) {
  await server.stop();
  const bytes = statSync(server.database).size;
  await server.start();
  return bytes;
}

for (const [scenario, target] of Object.entries(TARGETS)) {
  const server = await new Server().start();
  try {
    const [bot, empty] = [await Bot.join(server.url), await size(server)];
    let [run, longest] = [];
    for (let step = 0; step < STEPS; step++) {
      if (run?.view.status === "active") await bot.actAtRandom(run);
      else run = await bot.start(scenario);
      if (!(longest?.sequence > run.sequence)) longest = run;
    }
    const played = await size(server);
    for (let branch = 0; branch < BRANCHES; branch++) await bot.branch(longest, longest.sequence - 1);
    const [perStep, perBranch] = [(played - empty) / STEPS, ((await size(server)) - played) / BRANCHES];
    report(`${scenario}: a step`, `${grouped(perStep)} bytes`, target && `${target}`, perStep <= target);
    const branch = `${grouped(perBranch)} bytes, at step ${longest.sequence - 1}`;
    report(`${scenario}: a branch`, branch, `${BRANCH_TARGET}`, perBranch <= BRANCH_TARGET);
  } finally {
    await server.remove();
  }
}
