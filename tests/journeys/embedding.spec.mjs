// The npm package, packed and installed outside the checkout as a programmer would have it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, expectSync, test } from "./support/fixtures.mjs";
import { augury, ROOT, Server } from "./support/server.mjs";

const file = (name) => join(ROOT, `public/content/encounters/${name}.yaml`);
let project;
let sim;
const load = (name) => new sim.Encounter(readFileSync(file(name), "utf8"));

test.beforeAll(async () => {
  project = mkdtempSync(join(tmpdir(), "augury-embed-"));
  const npm = (...args) => execFileSync("npm", [...args, "--silent"], { cwd: project, encoding: "utf8" }).trim();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  npm("install", "--offline", `./${npm("pack", join(ROOT, "target/npm/augury-sim"))}`);
  writeFileSync(join(project, "main.js"), 'export * from "augury-sim";');
  sim = await import(pathToFileURL(join(project, "main.js")));
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("the package forecasts and fights as the command line does", () => {
  for (const name of ["frost-wolf", "crypt"]) {
    const printed = (...args) => JSON.parse(augury(...args, file(name), "--seed", "7", "--json"));
    expect(printed("forecast", "--trials", "2000")).toMatchObject(load(name).forecast({ trials: 2000, seed: 7 }));
    expect(printed("fight")).toMatchObject(load(name).fight(7));
  }
});

test("a game is played to its end by legal commands, and bad input changes nothing", () => {
  const game = new sim.Game(load("crypt"), { seed: 1 });
  const before = game.view;
  expect(() => game.apply({ type: "resolve" })).toThrow("not over");
  expect(() => game.apply({ type: "attack", targte: 4 })).toThrow("targte");
  expect(() => load("crypt").forecast({ trials: 0 })).toThrow("trials");
  expect(game.view).toEqual(before);

  const events = [];
  for (let legal; (legal = game.legal()).length > 0; ) {
    const first = (type) => legal.find((command) => command.type === type);
    events.push(...game.apply(first("resolve") ?? first("attack") ?? first("endTurn")));
  }
  expect(events.filter(({ type }) => type === "fightEnded")).toHaveLength(1);
  expect(game.view.status).not.toBe("active");
});

test("a faulty file throws its line and cause", () => {
  const thrown = { diagnostics: [expect.objectContaining({ nearest: "duel", position: { line: 2, column: 8 } })] };
  expect(() => new sim.Encounter("name: Wolf\nrules: dual")).toThrow(expect.objectContaining(thrown));
});

test("the manual's program type-checks and runs", () => {
  const program = readFileSync(join(ROOT, "docs/embedding.md"), "utf8").match(/```js\n(.*?)```/s)[1];
  writeFileSync(join(project, "manual.js"), program);
  writeFileSync(join(project, "crypt.yaml"), readFileSync(file("crypt")));
  const types = ["--typeRoots", join(ROOT, "tests/node_modules/@types"), "--types", "node"];
  const strictly = ["--noEmit", "--strict", "--allowJs", "--checkJs", "--module", "nodenext", "--target", "esnext"];
  execFileSync("tsc", [...strictly, ...types, "manual.js"], { cwd: project, stdio: "inherit" });
  expect(execFileSync("node", ["manual.js"], { cwd: project, encoding: "utf8" })).toMatch(/The party wins \d+%/);
});

test("the plain page plays a duel ahead of the server", async ({ page }) => {
  const server = await new Server("--pages", join(project, "node_modules/augury-sim")).start();
  try {
    await page.goto(`${server.url}/example/index.html`);
    await expectSync(page, "synced");
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/commands", (route) => held.then(() => route.continue()));
    const attack = page.getByRole("button", { name: "Attack" });
    while (await attack.isEnabled()) await attack.click();
    const predicted = await page.getByRole("log").innerText();
    expect(predicted).toContain("The duel ends");
    await expectSync(page, "pending");

    release();
    await expect(page.getByRole("status")).toHaveText("synced, 0 mismatches");
    await page.reload();
    await expectSync(page, "synced");
    expect(await page.getByRole("log").innerText()).toBe(predicted);
  } finally {
    await server.remove();
  }
});
