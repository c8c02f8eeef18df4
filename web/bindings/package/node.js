// Node cannot fetch a file, so here the module is read from disk and `init()` has nothing left to do.
import { readFileSync } from "node:fs";
import { initSync } from "./augury.js";

initSync({ module: readFileSync(new URL("augury_bg.wasm", import.meta.url)) });

export * from "./augury.js";
export { default } from "./augury.js";
