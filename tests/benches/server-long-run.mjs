// Whether a command costs more late in a run than early.
import { Server } from "../journeys/support/server.mjs";
import { Duelist } from "./server/duelist.mjs";
import { cpuPerMove, quantile } from "./server/process.mjs";

const [MOVES, ROUNDS] = [20, 15];

/** A run that will be at `sequence` halfway through the rounds, in a database of its own. */
async function runAround(server, sequence) {
  const player = await Duelist.join((await server.start()).url);
  await cpuPerMove(server.pid, [player], sequence - (MOVES * ROUNDS) / 2);
  return { pid: server.pid, player, micros: [] };
}

const servers = [new Server(), new Server()];
try {
  const runs = await Promise.all([runAround(servers[0], 500), runAround(servers[1], 5000)]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { pid, player, micros } of runs) micros.push(await cpuPerMove(pid, [player], MOVES));
  }
  const [early, late] = runs.map(({ micros }) => quantile(micros, 0.5));
  console.log(`Server CPU a command: ${early.toFixed(0)} µs at sequence 500, ${late.toFixed(0)} µs at 5,000`);
  console.log(`Ratio: ${(late / early).toFixed(2)} (target: at most 1.5)`);
} finally {
  await Promise.all(servers.map((server) => server.remove()));
}
