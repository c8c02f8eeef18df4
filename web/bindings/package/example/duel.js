// A whole host for the predictor: it performs each request, and feeds the results back.
/** @import { CommandRequest, Content, Event, EventPage, Receipt, Reply, Request, RunReply, Snapshot } from "../augury.js" */
import init, { Predictor, readReply } from "../augury.js";

const TIMEOUT_MILLIS = 10_000;
const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template T
 * @param {string} path
 * @param {object} [body] Sent as a POST.
 * @returns {Promise<Reply<T>>}
 */
async function call(path, body) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(`/api/${path}`, { ...post, signal: AbortSignal.timeout(TIMEOUT_MILLIS) })
    .then(async (response) => readReply(response.status, await response.text()))
    .catch(() => readReply(0, ""));
  return /** @type {Reply<T>} */ (reply);
}

/** @returns {Promise<string>} */
async function startRun() {
  const start = { commandId: crypto.randomUUID(), scenario: "frost-wolf" };
  /** @type {Reply<RunReply>} */
  let run = await call("runs", start);
  if ("failure" in run && run.failure === "signedOut") {
    await call("players", {});
    run = await call("runs", start);
  }
  if ("failure" in run) throw new Error(`The duel did not start: ${JSON.stringify(run.failure)}`);
  return run.ok.runId;
}

/** @returns {Promise<Reply<Snapshot>>} */
async function fetchSnapshot() {
  /** @type {Reply<RunReply>} */
  const run = await call(`runs/${runId}`);
  if ("failure" in run) return run;
  /** @type {Reply<Content>} */
  const content = await call(`content/${run.ok.view.revision}`);
  if ("failure" in content) return content;
  const steps = [];
  for (let query = ""; ; ) {
    /** @type {Reply<EventPage>} */
    const page = await call(`runs/${runId}/events${query}`);
    if ("failure" in page) return page;
    steps.push(...page.ok.steps);
    if (page.ok.next === null) return { ok: { content: content.ok, view: run.ok.view, steps } };
    query = `?after=${page.ok.next}`;
  }
}

/** @param {Event[]} events */
function lines(events) {
  return events.flatMap((event) => {
    if (event.type === "fightEnded") return [`The duel ends: ${event.outcome}`];
    if (event.type !== "struck") return [];
    return [`${event.attacker === 0 ? "You" : "The wolf"} ${event.hit ? `hit for ${event.damage}` : "missed"}`];
  }).map((text) => Object.assign(document.createElement("p"), { textContent: text }));
}

/** @param {CommandRequest[]} commands */
function store(commands) {
  outbox = commands;
  sessionStorage.setItem("outbox", JSON.stringify(outbox));
}

/** @param {Request} request */
async function perform(request) {
  switch (request.type) {
    case "show":
    case "correct":
      return element("log").replaceChildren(...lines(request.log));
    case "animate":
      return element("log").append(...lines(request.events));
    case "notify":
      return element("notice").replaceChildren(request.refusal ?? `${request.dropped} of your moves did not count.`);
    case "forget":
      return store(outbox.filter(({ commandId }) => commandId !== request.id));
    case "report":
      return console.debug(request);
    case "reload":
      return location.reload();
    case "persist":
      store([...outbox, request.request]);
      predictor.persisted(request.request.commandId);
      break;
    case "send": {
      /** @type {Reply<Receipt>} */
      const reply = await call(`runs/${runId}/commands`, request.request);
      predictor.replied(request.request.commandId, reply);
      break;
    }
    case "refetch":
      predictor.fetched(request.ticket, await fetchSnapshot());
      break;
    case "wakeAfter":
      await new Promise((wake) => setTimeout(wake, request.millis));
      predictor.wake();
  }
  proceed();
}

function proceed() {
  predictor.takeRequests().forEach(perform);
  document.body.dataset.sync = predictor.link;
  element("status").textContent = `${predictor.link}, ${predictor.mismatches} mismatches`;
  element("attack").toggleAttribute("disabled", !predictor.legal().some(({ type }) => type === "attack"));
}

await init();
const runId = sessionStorage.getItem("run") ?? (await startRun());
sessionStorage.setItem("run", runId);
/** @type {CommandRequest[]} */
let outbox = JSON.parse(sessionStorage.getItem("outbox") ?? "[]");
const predictor = new Predictor(outbox);
element("attack").addEventListener("click", () => {
  predictor.act(crypto.randomUUID(), { type: "attack" });
  proceed();
});
proceed();
