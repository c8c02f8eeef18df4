// Drives the game page, and asks the server what is really so.
import { expect, expectSync } from "./fixtures.mjs";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const savedRuns = (page) => page.getByRole("list", { name: "Saved runs" }).getByRole("listitem");

export async function openDuel(page, query = "") {
  await page.goto(`/play/frost-wolf${query}`);
  await expect(button(page, "Attack")).toBeEnabled();
  await expectSync(page, "synced");
}

export async function attack(page, times = 1) {
  for (let made = 0; made < times; made++) await button(page, "Attack").click();
}

export async function openNetworkPanel(page, { latency = 0 } = {}) {
  await button(page, "Network").click();
  await page.getByLabel("Added latency").fill(String(latency));
}

/** Goes offline in the network panel, which stays open. */
export async function goOffline(page) {
  await openNetworkPanel(page);
  await button(page, "Go offline").click();
}

/** Attacks by key until the duel is over, and returns how many moves that took. */
export async function finishDuel(page) {
  let moves = 0;
  for (; await button(page, "Attack").isEnabled(); moves++) await page.keyboard.press("a");
  return moves;
}

/** One of the network panel's figures. */
export function figure(page, name) {
  return page.locator(".network-figures > div", { hasText: name }).getByRole("definition");
}

/** Waits until nothing is unconfirmed and nothing is playing. */
export async function expectAtRest(page) {
  await expectSync(page, "synced");
  await expect(page.locator(".stage")).toHaveAttribute("data-phase", "idle");
}

export async function fromServer(page, path) {
  return (await page.request.get(`/api/${path}`)).json();
}

/** The player's latest run, with all its events. */
export async function latestRun(page) {
  const [{ runId }] = (await fromServer(page, "runs")).runs;
  const { steps } = await fromServer(page, `runs/${runId}/events`);
  return { ...(await fromServer(page, `runs/${runId}`)), events: steps.flatMap(({ events }) => events) };
}

/** The bars and every attack in the log are the server's, at this sequence if one is given. */
export async function expectServersDuel(page, sequence) {
  await expectAtRest(page);
  const run = await latestRun(page);
  if (sequence !== undefined) expect(run.sequence).toBe(sequence);

  const { vitals, energy } = run.view.attempt.fight.duel.state;
  const bars = await page.getByRole("meter").evaluateAll((all) => all.map((bar) => Number(bar.ariaValueNow)));
  expect(bars).toEqual([vitals[0].hp, energy, vitals[1].hp]);

  const told = ({ hit, damage, roll }) => `${hit ? `hit for ${damage}` : "miss"} (rolled ${Math.floor(roll * 100) + 1} `;
  const strikes = run.events.filter(({ type }) => type === "struck");
  await expect(page.getByRole("log").getByText(" attacks ")).toContainText(strikes.map(told));
  await expect(page.getByRole("log").getByText(" attacks ")).toHaveCount(strikes.length);
}

/** Returns a function that lists, in order, the values an element's attribute has since taken. */
export async function watchAttribute(locator, name) {
  const seen = await locator.evaluateHandle((element, name) => {
    const values = [];
    const note = () => values.at(-1) === element.getAttribute(name) || values.push(element.getAttribute(name));
    new MutationObserver(note).observe(element, { attributeFilter: [name] });
    return values;
  }, name);
  return () => seen.jsonValue();
}
