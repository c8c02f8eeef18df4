// Plays a campaign through its screens, as a careful but unimaginative player would.
import { expect } from "./fixtures.mjs";
import { button } from "./play.mjs";

export const tab = (page, name) => page.getByRole("navigation").getByRole("button", { name });

/** Runs in the page. Presses one control, and says which kind it was, or nothing if it must wait. */
function press() {
  const open = (selector) => [...document.querySelectorAll(selector)].filter((each) => !each.disabled && !each.ariaDisabled);
  const named = (pattern) => open("main button").find((each) => pattern.test(each.ariaLabel ?? each.textContent));
  const number = (text, pattern) => Number(text.match(pattern)?.[1] ?? 0);
  const lost = (meter) => (meter ? meter.ariaValueMax - meter.ariaValueNow : 0);

  function bestCard() {
    const threat = number(document.querySelector(".intent strong")?.textContent ?? "", /(\d+)/);
    const [hp, energy] = document.querySelectorAll(".plate.walker [role=meter]");
    const worth = ({ textContent: text }) =>
      number(text, /Deal (\d+)/) * (number(text, /× (\d+)/) || 1) +
      Math.min(threat, /loses its move/.test(text) ? threat : number(text, /(\d+) shield/)) +
      Math.min(lost(hp), number(text, /Heal (\d+)/)) +
      (energy.ariaValueNow < 5 ? 4 : 0) * number(text, /Regain (\d+)/);
    return open(".hand .card").sort((a, b) => worth(b) - worth(a))[0];
  }

  if (document.querySelector(".scene-ending")) return "ending";
  if (document.body.dataset.sync !== "synced") return null;
  const fighting = document.querySelector(".stage");
  const wounded = lost(document.querySelector(".walker-strip [role=meter]")) > 15;
  const controls = {
    agree: open(".confirm .danger")[0],
    skip: fighting?.dataset.phase === "playing" && named(/^Skip animation/),
    continue: named(/^Continue$/),
    onward: open(".result > .button")[0],
    act: fighting && (named(/^Let tactics play/) ?? (document.querySelector(".hand") && bestCard()) ?? named(/^Attack$/)),
    rest: wounded && named(/^Rest:/),
    fight: open(".option.leading")[0],
    settle: open(".crisis-choice")[0],
    choose: open("[aria-label='Pick a card'] button")[0] ?? open("[aria-label=Choices] .card")[0] ?? open("[aria-label=Choices] .option").at(-1),
    travel: open("[aria-label=Roads] button")[0],
  };
  const [kind, control] = Object.entries(controls).find(([, each]) => each) ?? [null];
  control?.click();
  return kind;
}

/** Plays until it has made a move of this kind: continue, onward, choose, travel or ending. */
export async function playUntil(page, wanted, { after = async () => {} } = {}) {
  for (;;) {
    const kind = await (await page.waitForFunction(press)).jsonValue();
    if (kind === wanted) return;
    await after(kind);
  }
}

/** Retries until the first fight is won and its reward taken. */
export async function playToTheFirstFork(page) {
  await playUntil(page, "choose");
  await expect(page.getByRole("group", { name: "Roads" })).toBeVisible();
}

/** Spends every banked point on whichever node is open first. */
export async function spendPoints(page) {
  while (/to spend/.test(await tab(page, "Tree").textContent())) {
    await tab(page, "Tree").click();
    await page.locator(".graph-node[data-state=open]").first().click();
    await button(page, "Learn").click();
    await expect(button(page, "Refund")).toBeEnabled();
    await tab(page, "Journey").click();
  }
}
