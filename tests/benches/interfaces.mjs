// The command line and the npm package, on small and large inputs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { augury, ROOT } from "../journeys/support/server.mjs";
import { grouped, median, report } from "./support/figures.mjs";

const { Encounter, Game } = await import(pathToFileURL(join(ROOT, "target/npm/augury-sim/node.js")));
const file = (name) => join(ROOT, `public/content/encounters/${name}.yaml`);
const load = (name) => new Encounter(readFileSync(file(name), "utf8"));

function millis(work) {
  const once = () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  };
  return median([once(), once(), once()]);
}

const startUp = millis(() => augury("--version"));
report("augury --version", `${startUp.toFixed(1)} ms`);
for (const args of [
  ["check", file("frost-wolf")],
  ["check", file("battlefield")],
  ["check", "public/content/campaign"],
  ["fight", file("battlefield"), "--seed", "7"],
  ["site", "public/content/sites/tavern.yaml", "--seed", "7", "--minutes", "600"],
]) {
  const took = millis(() => augury(...args));
  report(`augury ${args[0]} ${args[1].split("/").at(-1)}`, `${took.toFixed(1)} ms, ${(took / startUp).toFixed(1)}x start-up`);
}

for (const [name, trials] of [["frost-wolf", 2_000_000], ["four-orcs", 500_000], ["crypt", 50_000], ["battlefield", 1_000]]) {
  const encounter = load(name);
  let winRate;
  const native = millis(() => augury("forecast", file(name), "--trials", `${trials}`, "--threads", "1", "--json")) - startUp;
  const wasm = millis(() => ({ winRate } = encounter.forecast({ trials })));
  const share = Math.round((100 * native) / wasm);
  report(`npm: forecast ${name}`, `${grouped((1000 * trials) / wasm)} a second, ${share}% of native, wins ${winRate.toFixed(3)}`);
}

for (const name of ["frost-wolf", "crypt", "battlefield"]) {
  const encounter = load(name);
  const samples = [];
  for (let seed = 0; samples.length < 500; seed++) {
    const game = new Game(encounter, { seed });
    while (game.legal().length > 0 && samples.length < 500) {
      const [command] = game.legal();
      const began = performance.now();
      game.apply(command);
      samples.push(1000 * (performance.now() - began));
    }
  }
  report(`npm: apply a command in ${name}`, `${grouped(median(samples))} µs`);
}
