// Starts the page's wasm, whose hashed file names are on this script's own tag, and says why if it
// cannot. It keeps to the syntax of 2018, so that a browser too old for the page can still be told.

/** The first releases with both `:has()` and nested CSS, the newest features that the pages need. */
const BROWSERS = "Chrome or Edge 120, Firefox 121, Safari 17.2, or a later one";
/** Captures the second argument. Either may itself be a call. */
const LIGHT_DARK = /light-dark\((?:[^(),]|\([^()]*\))+,((?:[^()]|\([^()]*\))+)\)/g;

const tag = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-wasm]"));
const styles = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
const splash = /** @type {HTMLElement} */ (document.querySelector(".boot"));
const address = (/** @type {string} */ key) => new URL(String(tag.dataset[key]), document.baseURI).href;

/**
 * @param {string} cause
 * @param {{ reload: boolean }} wayOn
 */
function halt(cause, { reload }) {
  const button = Object.assign(document.createElement("button"), { className: "button", textContent: "Reload" });
  button.onclick = () => location.reload();
  splash.textContent = cause;
  splash.className = "boot halted";
  splash.setAttribute("role", "alert");
  if (reload) splash.append(button);
  document.body.prepend(splash);
}

function isTooOld() {
  if (!CSS.supports("selector(:has(a))") || !("adoptedStyleSheets" in document)) return true;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("a { b { top: 0 } }");
  return !sheet.cssRules[0].cssText.includes("top");
}

/** Without `light-dark()` nothing would have a colour, so such a browser gets the dark ones. */
async function useDarkColours() {
  const reply = await fetch(styles.href);
  if (!reply.ok) throw new Error(`${styles.href} gave ${reply.status}`);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${(await reply.text()).replace(LIGHT_DARK, "$1")}
    :root { color-scheme: dark !important; } .theme-toggle { display: none; }`);
  document.adoptedStyleSheets = [sheet];
  styles.disabled = true;
}

/** WebKit may run this script while the stylesheet is still on its way. */
function stylesSettled() {
  if (styles.sheet || document.readyState === "complete") return undefined;
  return new Promise((settled) => {
    styles.onload = styles.onerror = settled;
    addEventListener("load", settled);
  });
}

async function boot() {
  if (isTooOld()) return halt(`This browser is too old for Augury, which needs ${BROWSERS}.`, { reload: false });
  if (!("WebAssembly" in window)) {
    return halt("Augury needs WebAssembly, which is switched off in this browser.", { reload: true });
  }
  await stylesSettled();
  if (!getComputedStyle(document.documentElement).getPropertyValue("--target")) throw new Error("No stylesheet");
  if (!CSS.supports("color", "light-dark(red, red)")) await useDarkColours();
  const { default: start } = await import(address("js"));
  await start({ module_or_path: address("wasm") });
  splash.remove();
}

/** A panic leaves the wasm in no state to go on. @param {unknown} error */
function haltOnPanic(error) {
  if (error instanceof WebAssembly.RuntimeError) halt("This page has stopped on a fault in Augury.", { reload: true });
}

addEventListener("error", ({ error }) => haltOnPanic(error));
addEventListener("unhandledrejection", ({ reason }) => haltOnPanic(reason));
boot().catch((error) => {
  console.error(error);
  halt("Augury could not be downloaded. Check your connection.", { reload: true });
  haltOnPanic(error);
});
