// What must hold whatever a user presses. Each gives its complaints, so none if all is well.
import { Board } from "../support/board.mjs";
import { inflateSync } from "node:zlib";

const QUITS = ["retreat", "restart", "abandonRun"];

const ask = async (page, path) => (await page.request.get(`/api/${path}`)).json();
const fightIn = ({ view }) => Object.values(view?.attempt?.fight ?? {})[0]?.state;

/**
 * A way on is a control, below the header, that is not switched off. While the network is down,
 * a page may instead say that it will carry on by itself, or offer a campaign's other screens.
 */
export async function deadEnds(page, { isOffline = false } = {}) {
  const controls = page.locator(`main, dialog[open], .notice${isOffline ? ", nav" : ""}`).locator("button, a[href], input, select").filter({ visible: true });
  const open = await controls.evaluateAll((all) => all.filter((each) => !each.disabled && each.ariaDisabled !== "true").length);
  const waits = isOffline && (await page.locator(".notice:not(.visually-hidden)", { hasText: "You are offline" }).isVisible());
  return open > 0 || waits ? [] : ["the page has no way on"];
}

/** Hit points, and on a map places, must be those of the server's run. */
export async function boardDifferences(page) {
  const run = await page.evaluate(() => history.state ?? new URLSearchParams(location.search).get("run"));
  const stage = page.locator("main .stage");
  const sync = await page.locator("body").getAttribute("data-sync");
  if (sync === null) return [];
  const onServer = await ask(page, `runs/${run}`);
  // It has been deleted, or its player has.
  if (["noRun", "noPlayer"].includes(onServer.code)) return (await stage.isVisible()) ? ["a run that is gone is on show"] : [];
  if (sync !== "synced") return [`the page is ${sync}`];
  // A timeline's stage shows the past.
  if (!(await stage.isVisible()) || (await page.getByRole("slider", { name: "Step" }).isVisible())) return [];
  const { fighters, vitals, energy } = fightIn(onServer);
  // With no map, everybody is on one square, and the page spreads them out.
  const hasMap = new Set(fighters?.map(({ square }) => JSON.stringify(square))).size > 1;
  const placed = ({ x, y, hp }) => (hasMap ? `${x},${y}: ${hp}` : hp);
  const [drawn, truth] = fighters
    ? [Object.values(await new Board(page).pieces()).map(placed).sort(), fighters.map(({ square, vitals }) => placed({ ...square, ...vitals })).sort()]
    : [await stage.getByRole("meter").evaluateAll((all) => all.map((bar) => Number(bar.ariaValueNow))), [vitals[0].hp, energy, vitals[1].hp]];
  return String(drawn) === String(truth) ? [] : [`the board shows ${drawn}, and the server has ${truth}`];
}

/** Watches for a page giving up a fight or a run, or deleting one. Each takes one confirmation. */
export class EndedRuns {
  #losses = new Map();

  constructor(page) {
    page.on("request", (request) => {
      const path = new URL(request.url()).pathname.replace("/api/", "");
      const { commandId, expectedSequence, command } = path.endsWith("/commands") ? request.postDataJSON() : {};
      if (request.method() === "DELETE") this.#losses.set(path, async () => `DELETE ${path}`);
      if (!QUITS.includes(command?.type)) return;
      // A fight that is over is restarted at no cost.
      const wasOver = async () => fightIn(await ask(page, path.replace("commands", `at/${expectedSequence}`)))?.outcome;
      this.#losses.set(commandId, async () => (command.type === "restart" && (await wasOver()) ? [] : command.type));
    });
  }

  async unconfirmed(confirmed) {
    const losses = (await Promise.all([...this.#losses.values()].map((loss) => loss()))).flat();
    return losses.length <= confirmed.length ? [] : [`${losses} after only these confirmations: ${confirmed}`];
  }
}

/** Watches the designer's drafts. Each must stay, and those that it began with keep their texts. */
export class Drafts {
  #seen = new Set();

  /** `originals` are the first drafts' texts, by key. */
  constructor(page, originals) {
    Object.assign(this, { page, originals });
  }

  async lost(confirmed) {
    const stored = await this.page.evaluate(() => ({ ...localStorage }));
    for (const key of Object.keys({ ...this.originals, ...stored })) if (key.startsWith("augury.draft.")) this.#seen.add(key);
    const gone = [...this.#seen].filter((key) => !(key in stored));
    const overwritten = Object.keys(this.originals).filter((key) => key in stored && !texts(stored, key).includes(this.originals[key]));
    const unasked = gone.length > confirmed.length ? gone : [];
    return [...unasked.map((key) => `${key} is gone`), ...overwritten.map((key) => `${key} has lost its first text`)];
  }
}

/** A draft's text, and those of its earlier versions. */
function texts(stored, key) {
  const packed = stored[key.replace(".draft.", ".versions.")]?.split(".")[1];
  const versions = packed ? JSON.parse(inflateSync(Buffer.from(packed, "base64url"))) : [];
  return [JSON.parse(stored[key]), ...versions].map(({ text }) => text);
}
