// Server CPU for a durable command, against boardgame.io's for an in-memory move.
import { fork } from "node:child_process";
import { once } from "node:events";

import { Server } from "../journeys/support/server.mjs";
import { joinMatch } from "./server/boardgame.mjs";
import { Duelist } from "./server/duelist.mjs";
import { cpuPerMove, quantile } from "./server/process.mjs";

const [RUNS, MOVES, ROUNDS] = [16, 300, 5];
const crowd = (join) => Promise.all(Array.from({ length: RUNS }, (_, index) => join(index)));

const augury = await new Server().start();
const rival = fork(new URL("server/boardgame.mjs", import.meta.url), { env: { ...process.env, NODE_ENV: "production" } });
try {
  const [url] = await once(rival, "message");
  const [ours, theirs] = [[], []];
  // The first round warms both up, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    ours.push(await cpuPerMove(augury.pid, await crowd(() => Duelist.join(augury.url)), MOVES));
    const players = await crowd((index) => joinMatch(url, `${round}-${index}`));
    theirs.push(await cpuPerMove(rival.pid, players, MOVES));
    players.forEach((player) => player.leave());
  }
  const [command, move] = [ours, theirs].map((rounds) => quantile(rounds.slice(1), 0.5));
  console.log(`${RUNS} runs at once, median of ${ROUNDS} rounds of ${RUNS * MOVES} moves`);
  console.log(`Augury, synced to disk:  ${command.toFixed(0)} µs of CPU a command`);
  console.log(`boardgame.io, in memory: ${move.toFixed(0)} µs of CPU a move`);
  console.log(`Ratio: ${(command / move).toFixed(2)} (target: at most 0.20)`);
} finally {
  rival.disconnect();
  await augury.remove();
}
