// What a process has used, as Linux reports it.
import { readFileSync, readdirSync } from "node:fs";

/** CPU time in microseconds: user and system, over all its threads. */
export function cpuMicros(pid) {
  const nanos = (thread) => Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" ")[0]);
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + nanos(thread), 0) / 1000;
}

export function peakMegabytes(pid) {
  return (readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] * 1024) / 1e6;
}

/** The CPU that `pid` spends on each of `count` moves by each of the players, all at once. */
export async function cpuPerMove(pid, players, count) {
  const before = cpuMicros(pid);
  await Promise.all(
    players.map(async (player) => {
      for (let move = 0; move < count; move++) await player.move();
    }),
  );
  return (cpuMicros(pid) - before) / (players.length * count);
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}
