// Every screen of a match fits a small projector, with few players and with a full room.

import { overflowing, PROJECTOR } from "./support/layout.js";
import { button } from "./support/page.js";
import { expect, test } from "./support/test.js";

const PARTS = "main, .card, .felt, .finds, .finds li, .keys, .bank, .lanes li, .crowds, .roster li";

/** Never moves, and so is last. */
const IDLE_PUPIL = "Alexandria Moss 0";
const CLOCKLESS = { game_seconds: null };
const ROUNDS = [
  { game: "hangman", options: { word_count: 10, clue: true, ...CLOCKLESS } },
  { game: "monty-hall", options: { show_games: 1, ...CLOCKLESS } },
  { game: "anagrams", options: { play_on: true } },
  { game: "hangman", options: { boards: "shared", word_count: 3, clue: true } },
  { game: "word-chain", options: { size: 8, boards: "shared" } },
  { game: "recall", options: { word_count: 12 } },
];

/** What each player does in a round of each game, so that there are scores and names to show. */
const MOVES = {
  hangman: (seat) => [..."eaio"].slice(0, 1 + (seat % 4)).map((text) => ({ type: "guess", text })),
  "monty-hall": (seat) => [{ type: "pick", door: seat % 3 }],
  anagrams: (seat) => [{ type: "guess", word: ["medal", "lime", "decimal"][seat % 3] }],
  "word-chain": () => [],
  recall: () => [{ type: "pass" }],
};

test.use({ viewport: PROJECTOR, reducedMotion: "reduce" });

/** Opens a room through the API, and gives a way to send its commands as the host or as a seat. */
async function openRoom(request, mode, count) {
  const post = (path, data, token) =>
    request.post(`/api/v1${path}`, { data, headers: token ? { Authorization: `Bearer ${token}` } : {} });
  const newToken = async (name) => (await (await post("/players", { name })).json()).token;
  const host = await newToken("Wilhelmina Montgomery");
  const { code } = await (await post("/rooms", { game: "hangman", mode }, host)).json();
  const send = (data, token = host) => post(`/rooms/${code}/commands`, data, token);
  const tokens = mode === "party" ? [host] : [];
  while (tokens.length < count) {
    tokens.push(await newToken(`Alexandria Moss ${tokens.length}`));
    await expect(await send({ type: "join" }, tokens.at(-1))).toBeOK();
  }
  return { code, send, tokens };
}

for (const [mode, count, teams] of [
  ["party", 2, 0],
  ["party", 300, 0],
  ["party", 300, 8],
  ["class", 4, 0],
]) {
  test(`a ${mode} of ${count} in ${teams} teams`, async ({ page, request }) => {
    test.setTimeout(180_000);
    const { code, send, tokens } = await openRoom(request, mode, count);
    await page.goto(`/rooms/${code}/screen`);

    async function order(command) {
      const answer = await send(command);
      await expect(answer).toBeOK();
      const room = await answer.json();
      await page.reload();
      expect.soft(await overflowing(page, PARTS), `${room.game} ${room.match?.stage}`).toEqual([]);
      if (mode === "class") await expect(page.locator(".lanes, .finale").getByText(IDLE_PUPIL)).toHaveCount(0);
      return room;
    }

    await order(teams ? { type: "teams", count: teams } : { type: "configure", game: "anagrams" });
    await order({ type: "match", rounds: ROUNDS, break_seconds: 600, introduce: true });
    for (const { game } of ROUNDS) {
      await order({ type: "hurry" });
      for (const [seat, token] of tokens.slice(0, 24).entries()) {
        if (mode === "class" && seat === 0) continue;
        for (const action of MOVES[game](seat)) await send({ type: "play", action }, token);
      }
      await send({ type: "pause" });
      await order({ type: "resume" });
      await order({ type: "end" });
      const room = await order({ type: "hurry" });
      if (!room.match.over) await order({ type: "hurry" });
    }
    // A tie among four pupils leaves the steps empty, since it would tell who is last.
    await expect(page.locator(mode === "class" ? ".podium h2" : ".podium li").first()).toBeVisible();
  });
}

test("sound is on for a big screen and off for a phone, and a choice is remembered", async ({ page, request }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  const { code, send } = await openRoom(request, "party", 2);
  await page.goto(`/rooms/${code}`);
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");

  await page.goto(`/rooms/${code}/screen`);
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Space");
  await expect(page.locator("#sound-hint")).toBeHidden();
  await send({ type: "match", ready: "quick", break_seconds: 600, introduce: true });
  await expect.poll(notes).toBeGreaterThan(0);

  await button(page, "Sound").click();
  await page.reload();
  await page.keyboard.press("Space");
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await send({ type: "start" });
  await send({ type: "end" });
  await expect(page.locator("#reveal")).toBeVisible();
  expect(await notes()).toBe(0);
});
