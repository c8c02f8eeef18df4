// The skirmish's board, as journeys drive it.
import { expect } from "./fixtures.mjs";
import { expectAtRest, fromServer, latestRun } from "./play.mjs";

const SQUARE = 48;
const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export class Board {
  constructor(page) {
    this.page = page;
    this.frame = page.getByRole("group", { name: "Board" });
    this.preview = page.getByRole("status", { name: "Preview" });
    this.log = page.getByRole("log");
  }

  /** Plays animations so fast that a journey need not wait for them. */
  hurry() {
    return this.page.addInitScript(() => localStorage.setItem("augury.speed", "100"));
  }

  async open(scenario) {
    await this.page.goto(`/play/${scenario}`);
    await expect(this.frame).toBeVisible();
    await expectAtRest(this.page);
  }

  /** Every piece as it is drawn, by combatant name. */
  async pieces() {
    const drawn = await this.page.locator(".piece").evaluateAll((all) =>
      all.map((piece) => {
        const { e, f } = new DOMMatrix(piece.style.transform);
        return { ...piece.dataset, left: e, top: f, hp: Number(piece.querySelector("text").textContent) };
      }),
    );
    const entry = ({ name, status, left, top, hp }) => [name, { x: left / SQUARE, y: top / SQUARE, hp, status }];
    return Object.fromEntries(drawn.map(entry));
  }

  /** Where a square is on the screen, once the camera has come to rest. */
  pixel({ x, y }) {
    return this.page.locator(".board").evaluate(async (board, middle) => {
      await Promise.allSettled(board.getAnimations().map(({ finished }) => finished));
      const { left, top, width } = board.getBoundingClientRect();
      const scale = width / board.width.baseVal.value;
      return [left + middle[0] * scale, top + middle[1] * scale];
    }, [(x + 0.5) * SQUARE, (y + 0.5) * SQUARE]);
  }

  async click(square) {
    await this.page.mouse.click(...(await this.pixel(square)));
  }

  async hover(square) {
    await this.page.mouse.move(...(await this.pixel(square)));
  }

  /** Moves the mouse over squares and off the board. It is done in the page, so that it rests only where asked to. */
  async pass(squares) {
    const stops = await Promise.all(squares.map(async (square) => [await this.pixel(square), square.rest]));
    await this.frame.evaluate(async (frame, stops) => {
      for (const [[clientX, clientY], rest] of stops) {
        frame.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, pointerType: "mouse" }));
        if (rest) await new Promise((rested) => setTimeout(rested, rest));
      }
      frame.dispatchEvent(new PointerEvent("pointerleave", { pointerType: "mouse" }));
    }, stops);
  }

  /** Drags the square to the middle first, unless it is well in view. */
  async tap(square) {
    const box = await this.frame.boundingBox();
    const [x, y] = await this.pixel(square);
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    if (Math.abs(x - middle.x) > box.width / 2 - 20 || Math.abs(y - middle.y) > box.height / 2 - 20) {
      const within = (offset, side) => Math.max(-side / 2 + 4, Math.min(side / 2 - 4, offset));
      const to = { x: middle.x - within(x - middle.x, box.width), y: middle.y - within(y - middle.y, box.height) };
      await this.touch([middle], [to]);
    }
    await this.page.touchscreen.tap(...(await this.pixel(square)));
  }

  /** Puts fingers down on some points, slides them to others, and lifts them. */
  async touch(from, to) {
    const screen = await this.page.context().newCDPSession(this.page);
    for (const [type, touchPoints] of [["touchStart", from], ["touchMove", to], ["touchEnd", []]]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await screen.detach();
  }

  /** The server's fight, and the commands that it would take. */
  async truth() {
    await expectAtRest(this.page);
    const [{ runId }] = (await fromServer(this.page, "runs")).runs;
    const [{ view }, legal] = await Promise.all([`runs/${runId}`, `runs/${runId}/legal`].map((path) => fromServer(this.page, path)));
    return { ...view.attempt.fight.skirmish.state, legal };
  }

  /**
   * Plays to the end through `hands`, which can `attack` a square, `walk` from one to another and
   * `endTurn`. The first `heroes` combatants are the player's. Returns the outcome.
   */
  async playOut(heroes, hands) {
    for (let sent = ""; ; ) {
      const { outcome, fighters, round, turn, legal } = await this.truth();
      if (outcome) return outcome;
      const moment = JSON.stringify([round, turn]);
      expect(moment, "the last input did something").not.toBe(sent);
      sent = moment;

      const foes = fighters.slice(heroes).filter(({ status }) => status === "standing");
      const gap = (square) => Math.min(...foes.map((foe) => distance(square, foe.square)));
      const attack = legal.find(({ type }) => type === "attack");
      // The doorway is in row 3, and nearness alone would leave a hero facing the wall beside it.
      const detour = (square) => gap(square) + (square.x < 6 ? 20 + Math.abs(square.y - 3) - square.x : 0);
      const [to] = legal.flatMap(({ to }) => to ?? []).sort((a, b) => detour(a) - detour(b));
      if (attack) await hands.attack(fighters[attack.target].square);
      else if (to && turn.moved === 0) await hands.walk(fighters[turn.who].square, to);
      else await hands.endTurn();
    }
  }

  /** Hit points, the log's attacks and, on a map, positions are all the server's. */
  async expectServersFight({ mapped = true } = {}) {
    const { fighters } = await this.truth();
    const summary = ({ x, y, hp }) => (mapped ? `${x},${y}: ${hp}` : hp);
    const drawn = Object.values(await this.pieces()).map(summary);
    expect(drawn.sort()).toEqual(fighters.map(({ square, vitals }) => summary({ ...square, ...vitals })).sort());
    const { events } = await latestRun(this.page);
    await expect(this.log.getByText(" attacks ")).toHaveCount(events.filter(({ type }) => type === "attacked").length);
  }
}
