// One player's latency, and the server's memory, beside another who asks the most that is allowed.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import { Server } from "../journeys/support/server.mjs";
import { Bot } from "./server/bot.mjs";
import { Duelist } from "./server/duelist.mjs";
import { peakMegabytes, quantile } from "./server/process.mjs";
import { grouped, report } from "./support/figures.mjs";

const [SECONDS, MOVE_EVERY_MS, MOST_STEPS] = [60, 20, 400_000];

/** Plays the largest shipped fight over and over, until the default limit on storage refuses. */
async function largestRun(bot) {
  const run = await bot.start("battlefield");
  try {
    while (run.sequence < MOST_STEPS) {
      await bot.act(run, { type: run.view.attempt.fight.skirmish.state.outcome ? "restart" : "autoTurn" });
    }
  } catch (error) {
    if (error.code === "storageFull") return { runId: run.runId, sequence: run.sequence };
    throw error;
  }
  throw new Error("The limit on storage never refused.");
}

const server = await new Server().start();
const hog = fork(new URL("server/hog.mjs", import.meta.url));
try {
  const bot = await Bot.join(server.url);
  const run = await largestRun(bot);
  await server.stop();
  // Room for the run, a copy of it, and branches.
  await server.start("--player-storage", "160");

  const [player, millis] = [await Duelist.join(server.url), []];
  hog.send({ url: server.url, token: bot.token, run, seconds: SECONDS });
  await once(hog, "message");
  const finished = once(hog, "message");
  for (let due = performance.now(); hog.connected; due += MOVE_EVERY_MS) {
    // Timed from when the move was due, so that a stall cannot hide by delaying the next.
    await sleep(Math.max(0, due - performance.now()));
    await player.move();
    millis.push(performance.now() - due);
  }
  const [{ fileBytes, ...done }] = await finished;
  const [[median, p99, worst], memory] = [[0.5, 0.99, 1].map((share) => quantile(millis, share)), peakMegabytes(server.pid)];
  report("The largest run", `${grouped(run.sequence)} steps, in a file of ${grouped(fileBytes / 1e6)} MB`);
  report("Done with it", Object.entries(done).map(([kind, count]) => `${grouped(count)} ${kind}`).join(", "));
  report(`Another player's ${grouped(millis.length)} moves`, `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)}, worst ${worst.toFixed(0)}`, "p99 under 100", p99 < 100);
  report("The server's peak memory", `${grouped(memory)} MB`, "under 300", memory < 300);
} finally {
  hog.kill();
  await server.remove();
}
