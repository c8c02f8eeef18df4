// The Frost Wolf duel on boardgame.io, with its default in-memory store. Forked, this is its server.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const fresh = () => ({
  round: 1,
  energy: 120,
  walker: { hp: 80, damage: 10, defense: 4, accuracy: 0.8, evasion: 0.1, critChance: 0.05 },
  wolf: { hp: 60, damage: 12, defense: 2, accuracy: 0.75, evasion: 0.1, critChance: 0.1 },
});

function strike(attacker, target, random) {
  if (random.Number() >= attacker.accuracy - target.evasion) return;
  const raw = attacker.damage * (0.85 + 0.3 * random.Number());
  const crit = random.Number() < attacker.critChance ? 1.5 : 1;
  target.hp = Math.max(0, target.hp - Math.max(1, Math.round(raw * crit - target.defense)));
}

const game = {
  name: "duel",
  // An undo stack would make each move dearer than the last.
  disableUndo: true,
  setup: fresh,
  moves: {
    attack: {
      client: false,
      move({ G, random }) {
        if (G.walker.hp === 0 || G.wolf.hp === 0) return fresh();
        G.energy -= 1;
        strike(G.walker, G.wolf, random);
        if (G.wolf.hp > 0) strike(G.wolf, G.walker, random);
        G.round += 1;
      },
    },
  },
};

/** A player whose `move` resolves when the server has answered it. */
export async function joinMatch(url, matchID) {
  const multiplayer = require("boardgame.io/multiplayer").SocketIO({
    server: url,
    socketOpts: { transports: ["websocket"], forceNew: true },
  });
  const client = require("boardgame.io/client").Client({ game, multiplayer, matchID, playerID: "0", numPlayers: 1, debug: false });
  let wake = () => {};
  const reach = (id) => new Promise((resolve) => (wake = (state) => state?._stateID === id && resolve()));
  client.subscribe((state) => wake(state));
  const synced = reach(0);
  client.start();
  await synced;
  return {
    move() {
      const answered = reach(client.getState()._stateID + 1);
      client.moves.attack();
      return answered;
    },
    leave: () => client.stop(),
  };
}

if (process.send) {
  const { Server, Origins } = require("boardgame.io/server");
  const { app } = Server({ games: [game], origins: [Origins.LOCALHOST] });
  const listener = app.listen(0, "127.0.0.1", () => process.send(`http://127.0.0.1:${listener.address().port}`));
  process.on("disconnect", () => process.exit());
}
