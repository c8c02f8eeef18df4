// Journeys on fights written for them.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "./fixtures.mjs";
import { Server } from "./server.mjs";

/**
 * A `test` whose server has these encounters.
 * @param {Record<string, string>} encounters The YAML of each, by its scenario's name.
 */
export function testWith(encounters) {
  return test.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    server: async ({}, use, info) => {
      const folder = info.outputPath("content", "encounters");
      mkdirSync(folder, { recursive: true });
      for (const [name, text] of Object.entries(encounters)) writeFileSync(join(folder, `${name}.yaml`), text);
      const server = await new Server("--content", info.outputPath("content")).start();
      await use(server);
      await server.remove();
    },
  });
}
