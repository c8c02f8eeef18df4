// Starts the page's wasm, whose hashed file names are on this script's own tag.
const tag = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-wasm]"));
const address = (/** @type {string} */ key) => new URL(String(tag.dataset[key]), document.baseURI).href;
const { default: start } = await import(address("js"));
await start({ module_or_path: address("wasm") });
