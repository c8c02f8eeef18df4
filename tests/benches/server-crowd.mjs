// Latency and memory with 1,000 players who each act once a second.
import { setTimeout as sleep } from "node:timers/promises";

import { Server } from "../journeys/support/server.mjs";
import { Duelist } from "./server/duelist.mjs";
import { peakMegabytes, quantile } from "./server/process.mjs";

const [PLAYERS, SECONDS] = [1000, 30];

const server = await new Server().start();
try {
  const players = [];
  while (players.length < PLAYERS) players.push(await Duelist.join(server.url));
  const [start, millis] = [performance.now(), []];
  await Promise.all(
    players.map(async (player) => {
      const offset = Math.random();
      for (let second = 0; second < SECONDS; second++) {
        // Timed from when the move was due, so that a stall cannot hide by delaying the next.
        const due = start + (second + offset) * 1000;
        await sleep(Math.max(0, due - performance.now()));
        await player.move();
        millis.push(performance.now() - due);
      }
    }),
  );
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => quantile(millis, share).toFixed(1));
  console.log(`${PLAYERS} players, ${millis.length} commands in ${SECONDS} s`);
  console.log(`Latency: median ${median} ms, p99 ${p99} ms (target: under 50), worst ${worst} ms`);
  console.log(`Peak memory: ${peakMegabytes(server.pid).toFixed(0)} MB (target: at most 200)`);
} finally {
  await server.remove();
}
