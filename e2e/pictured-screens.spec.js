// A picture beside a clue must not push a game off a screen that cannot scroll.

import { overflowing, PROJECTOR } from "./support/layout.js";
import { codeOf } from "./support/rooms.js";
import { expect, test } from "./support/test.js";

const PICTURED = ["otter 🦦", "badger 🦡", "tiger 🐅", "zebra 🦓"].map((entry) => entry.split(" "));
const ROUNDS = [
  ["hangman", { boards: "shared", turns: "in_turn", word_count: 1 }],
  ["anagrams", { boards: "shared", word_count: 3 }],
  ["word-chain", { boards: "shared", clues: true }],
  ["recall", { ask: "choose", direction: "meaning", word_count: 3 }],
  ["recall", { ask: "ladder", direction: "word" }],
  ["relay", {}],
  ["one-clue", {}],
];

test.use({ viewport: PROJECTOR, reducedMotion: "reduce" });

test("each game fits a whiteboard and a big screen with pictures", async ({ page }, testInfo) => {
  await page.goto("/host");
  const api = (path, data, method = "POST") =>
    page.request.fetch(`/api/v1/${path}`, { method, data, failOnStatusCode: true });
  const text = PICTURED.map(
    ([word], index) => `${word} - wild animal number ${index}, of which a whole sentence tells`,
  ).join("\n");
  const list = await (await api("lists", { name: "Animals", text })).json();
  for (const [index, { id }] of list.entries.entries())
    await api(`lists/${list.id}/entries/${id}/picture`, PICTURED[index][1], "PUT");
  const address = (await page.request.post("/host", { form: { mode: "class", list: list.id } })).url();
  const order = (data) => api(`rooms/${codeOf(address)}/commands`, data);
  for (const name of ["Left", "Middle", "Right"]) await order({ type: "add_seat", name });

  async function fits(name) {
    for (const screen of ["board", "screen"]) {
      await page.goto(`${address}/${screen}`);
      await page.evaluate(() => document.querySelector("details.cover")?.setAttribute("open", ""));
      await page.screenshot({ path: testInfo.outputPath(`${name}-${screen}.png`) });
      expect
        .soft(await overflowing(page, "main, main .btn:not(.no-script *), .felt"), `${name} on the ${screen}`)
        .toEqual([]);
    }
  }
  for (const [number, [game, options]] of ROUNDS.entries()) {
    await order({ type: "configure", game, options });
    await order({ type: "start" });
    await fits(`${number}-${game}`);
    await order({ type: "end" });
    await fits(`${number}-${game}-end`);
  }
});
