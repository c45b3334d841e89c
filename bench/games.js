// The HTTP side of the Express peers, which differ only in where they keep games.
import express from "express";

/**
 * Where games are kept. A write is on disk by the time it returns or resolves.
 * @typedef {object} Store
 * @property {(id: string, state: string) => unknown} insert
 * @property {(id: string) => Row | undefined | Promise<Row | undefined>} read
 * @property {(id: string, state: string) => unknown} update Also adds one to the version.
 */

/** @typedef {{ state: string }} Row */

export const SCHEMA = "create table if not exists games (id bigint primary key, version bigint, state text)";

const NEW_GAME = {
  game: "hangman",
  player: "3f9c2a7e-5b1d-4c8a-9e6f-0d2b7a4c1e58",
  name: "Benchmark player",
  category: "animals",
  difficulty: "medium",
  word: "hippopotamus",
  shown: "____________",
  guessed: "",
  misses: 0,
  moves: 0,
  status: "playing",
  started: "2025-01-01T00:00:00.000Z",
};

/**
 * The game never ends and each letter is kept once, so any number of moves leaves it small.
 * @param {typeof NEW_GAME} game
 * @param {string} letter
 */
function guess(game, letter) {
  game.moves += 1;
  if (game.guessed.includes(letter)) return;
  game.guessed += letter;
  if (!game.word.includes(letter)) game.misses += 1;
  game.shown = [...game.word].map((c) => (game.guessed.includes(c) ? c : "_")).join("");
}

/**
 * Serves the games on a free loopback port, and prints the address when ready.
 * @param {Store} store
 */
export function serve(store) {
  // Express reads this as the app is made. Setting it here means no run can forget it.
  process.env.NODE_ENV = "production";
  const app = express();
  // Neither is of use to the client, and an ETag costs a hash of every answer.
  app.disable("etag");
  app.disable("x-powered-by");

  app.post("/games/:id/moves", express.json(), async (request, response) => {
    const letter = request.body?.letter;
    const isLetter = typeof letter === "string" && /^[a-z]$/.test(letter);
    if (!isLetter) {
      return response.status(400).json({ error: "a move is one letter from a to z" });
    }
    const row = await store.read(request.params.id);
    if (!row) return response.status(404).json({ error: "no such game" });
    const game = JSON.parse(row.state);
    guess(game, letter);
    await store.update(request.params.id, JSON.stringify(game));
    response.json({ shown: game.shown, guessed: game.guessed, misses: game.misses });
  });

  app.post("/games/:id", async (request, response) => {
    await store.insert(request.params.id, JSON.stringify(NEW_GAME));
    response.json({ id: request.params.id });
  });

  app.get("/healthz", (_request, response) => response.json({ ok: true }));

  const server = app.listen(0, "127.0.0.1", (error) => {
    if (error) throw error;
    console.log(`http://127.0.0.1:${server.address().port}/`);
  });
  // The load generator's connections may rest between rounds for longer than Node's five seconds.
  server.keepAliveTimeout = 0;
}
