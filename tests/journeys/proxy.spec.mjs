// The server behind a reverse proxy, as people really set one up.
import { expect, expectSync, test } from "./support/fixtures.mjs";
import { attack, expectAtRest, link, savedRuns } from "./support/play.mjs";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";

const PREFIX = "/games/augury";

test.use({ reducedMotion: "reduce" });

test("the game and the designer work on a sub-path, behind a proxy that drops the port", async ({ page, server }) => {
  const strays = [];
  const proxy = createServer((request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return strays.push(request.url), response.writeHead(404).end();
    const headers = { ...request.headers, host: "127.0.0.1" };
    // Browsers send this only over TLS or on loopback.
    delete headers["sec-fetch-site"];
    const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    const onward = forward(server.url + request.url.slice(PREFIX.length), { method: request.method, headers }, relay);
    request.pipe(onward).on("error", () => response.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const home = `http://127.0.0.1:${proxy.address().port}${PREFIX}/`;
  try {
    await page.goto(`${home}play/frost-wolf`);
    await attack(page);
    await expectAtRest(page);
    await link(page, "Augury").click();
    await expect(page).toHaveURL(home);
    await savedRuns(page).getByRole("link").click();
    await expectSync(page, "synced");
    await page.reload();
    await expect(page.getByRole("log")).toContainText("Round 2");

    await page.goto(`${home}design`);
    await expect(page.getByText(/\d%/).first()).toBeVisible();
    expect(strays).toEqual([]);
  } finally {
    proxy.close();
    proxy.closeAllConnections();
  }
});
