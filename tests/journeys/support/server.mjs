// Runs the real `augury` binary: the one named by AUGURY_BIN, or else the debug build.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const AUGURY = process.env.AUGURY_BIN ?? join(ROOT, "target/debug/augury");

/** Runs a subcommand from the repository's root, and returns what it prints. */
export function augury(...args) {
  return execFileSync(AUGURY, args, { cwd: ROOT, encoding: "utf8" });
}

/** A server on loopback with a database of its own, and with room for bots. */
export class Server {
  #folder = mkdtempSync(join(tmpdir(), "augury-"));
  #args;
  #process;
  url;

  constructor(...args) {
    this.#args = args;
  }

  /** Starts it, or after `kill` or `stop` starts it again at the same address. */
  async start(...options) {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["serve", "--listen", listen, "--db", this.database, "--rate-limit", "1000000", ...this.#args, ...options];
    this.#process = spawn(AUGURY, args, { cwd: ROOT, stdio: ["ignore", "pipe", "pipe"] });
    let complaints = "";
    this.#process.stderr.on("data", (text) => (complaints = (complaints + text).slice(-4000)));
    for await (const line of createInterface({ input: this.#process.stdout })) {
      const address = line.match(/http:\/\/[\d.]+:\d+/);
      if (address) {
        this.url = address[0];
        this.#process.stdout.resume();
        return this;
      }
    }
    throw new Error(`The server did not start:\n${complaints}`);
  }

  get database() {
    return join(this.#folder, "augury.db");
  }

  /** Starts it again on a copy of another database. */
  async restore(backup) {
    await this.kill();
    augury("restore", backup, "--db", this.database);
    await this.start();
  }

  get pid() {
    return this.#process.pid;
  }

  async stop() {
    if (this.#process.kill("SIGTERM")) await once(this.#process, "exit");
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}
