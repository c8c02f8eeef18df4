// An Augury player who makes any call, and plays at random.
import { randomUUID } from "node:crypto";

const QUITS = ["retreat", "restart", "abandonRun"];

export class Bot {
  #seed = 1;

  constructor(url, token) {
    Object.assign(this, { url, token });
  }

  static async join(url) {
    return new Bot(url, (await new Bot(url).call("POST", "players")).token);
  }

  fetch(method, path, body) {
    return fetch(`${this.url}/api/${path}`, { method, body, headers: { authorization: `Bearer ${this.token}` } });
  }

  /** A refusal throws, with its `code`. */
  async call(method, path, body) {
    const response = await this.fetch(method, path, Buffer.isBuffer(body) ? body : JSON.stringify(body));
    const reply = response.status === 204 ? {} : await response.json();
    if (!response.ok) throw Object.assign(new Error(reply.message), reply);
    return reply;
  }

  start(scenario) {
    return this.call("POST", "runs", { commandId: randomUUID(), scenario });
  }

  branch({ runId }, sequence) {
    return this.call("POST", `runs/${runId}/branches`, { commandId: randomUUID(), sequence });
  }

  /** Moves `run` on. */
  async act(run, command) {
    const request = { commandId: randomUUID(), expectedSequence: run.sequence, expectedHash: run.hash, command };
    Object.assign(run, await this.call("POST", `runs/${run.runId}/commands`, request));
  }

  /** Picks a kind of command and then one of that kind, and gives up only if it must. */
  async actAtRandom(run) {
    const legal = await this.call("GET", `runs/${run.runId}/legal`);
    const kinds = [...new Set(legal.map(({ type }) => type))];
    const keen = kinds.filter((kind) => !QUITS.includes(kind));
    const kind = this.#pick(keen.length > 0 ? keen : kinds);
    await this.act(run, this.#pick(legal.filter(({ type }) => type === kind)));
  }

  #pick(items) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return items[this.#seed % items.length];
  }
}
