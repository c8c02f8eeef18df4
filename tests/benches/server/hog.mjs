// A process that branches, exports and imports one run as fast as it can, while 30 uploads stall.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";

import { Bot } from "./bot.mjs";

const [BRANCHERS, STALLED, STALLED_MIB] = [16, 30, 31];

const [{ url, token, run, seconds }] = await once(process, "message");
const hog = new Bot(url, token);
const file = Buffer.from(await (await hog.fetch("GET", `runs/${run.runId}/export`)).arrayBuffer());
const [end, done] = [Date.now() + seconds * 1000, { branches: 0, exports: 0, imports: 0, stalls: 0 }];

async function repeat(kind, task) {
  while (Date.now() < end) {
    await task();
    done[kind]++;
  }
}

const remove = ({ runId }) => hog.call("DELETE", `runs/${runId}`);
const branch = async () => remove(await hog.branch(run, Math.floor(Math.random() * run.sequence)));
const importAndDelete = async () => remove(await hog.call("POST", `imports?commandId=${randomUUID()}`, file));

async function exportAll() {
  let bytes = 0;
  for await (const part of (await hog.fetch("GET", `runs/${run.runId}/export`)).body) bytes += part.length;
  if (bytes !== file.length) throw new Error("An export was cut short.");
}

/** Each has a player of its own, and lasts until the server gives up on it. */
async function stall() {
  const [{ hostname, port }, player] = [new URL(url), await Bot.join(url)];
  const socket = connect(port, hostname);
  const head = `authorization: Bearer ${player.token}\r\ncontent-length: ${(STALLED_MIB + 1) << 20}`;
  socket.write(`POST /api/imports?commandId=${randomUUID()} HTTP/1.1\r\n${head}\r\n\r\n`);
  socket.write(file.subarray(0, STALLED_MIB << 20));
  const [reply] = await once(socket, "data");
  socket.destroy();
  if (!String(reply).startsWith("HTTP/1.1 408")) throw new Error(`An upload did not stall: ${reply}`);
}

process.send("ready");
await Promise.all([
  ...Array.from({ length: BRANCHERS }, () => repeat("branches", branch)),
  ...Array.from({ length: STALLED }, () => repeat("stalls", stall)),
  repeat("exports", exportAll),
  repeat("imports", importAndDelete),
]);
process.send({ ...done, fileBytes: file.length }, () => process.disconnect());
