// An Augury player who fights the Frost Wolf again and again, on a connection of its own.
import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";

export class Duelist {
  #agent = new Agent({ keepAlive: true });
  #headers = {};
  #url;
  #path;
  #head;

  static async join(url) {
    const player = new Duelist();
    player.#url = url;
    player.#headers.authorization = `Bearer ${(await player.#post("/api/players")).token}`;
    player.#head = await player.#post("/api/runs", { commandId: randomUUID(), scenario: "frost-wolf" });
    player.#path = `/api/runs/${player.#head.runId}/commands`;
    return player;
  }

  /** Sends no prediction, so every receipt carries the whole view: the server's worst case. */
  async move() {
    const { sequence, hash, view } = this.#head;
    const command = { type: view.attempt.fight.duel.state.outcome ? "restart" : "attack" };
    const body = { commandId: randomUUID(), expectedSequence: sequence, expectedHash: hash, command };
    this.#head = await this.#post(this.#path, body);
  }

  async #post(path, body) {
    const options = { method: "POST", agent: this.#agent, headers: this.#headers };
    const response = await new Promise((resolve, reject) => {
      request(this.#url + path, options, resolve).on("error", reject).end(JSON.stringify(body));
    });
    const reply = await json(response);
    if (response.statusCode !== 200) throw new Error(`${response.statusCode}: ${reply.message}`);
    return reply;
  }
}
