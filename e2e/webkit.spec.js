// Each game once, and a live room, in the engine of every iPad.

import { LETTERS } from "./support/games.js";
import { findPath } from "./support/grid.js";
import { hostParty, start } from "./support/rooms.js";
import { expect, TARGET, test as base } from "./support/test.js";
import { WebKit } from "./support/webkit.js";

const ENTER = "\uE007";

const test = base.extend({
  webkit: async ({ folder }, use, testInfo) => {
    const webkit = new WebKit();
    try {
      await webkit.start(folder);
      await use(webkit);
      await testInfo.attach("WebKit", { body: await webkit.screenshot(), contentType: "image/png" });
    } finally {
      await webkit.stop();
    }
  },
});
test.describe.configure({ timeout: 120_000 });

const version = (webkit) => webkit.evaluate(() => document.querySelector("main").dataset.version);
const isOver = (webkit) => webkit.evaluate(() => document.querySelector(".verdict") !== null);

async function clickAndWait(webkit, selector) {
  const before = await version(webkit);
  await webkit.click(selector);
  await expect.poll(() => version(webkit)).not.toBe(before);
}

const GAMES = {
  async anagrams(webkit) {
    for (const letter of "lime") await webkit.click(`.rack [data-letter=${letter}]`);
    await clickAndWait(webkit, ".entry button");
    expect(await webkit.text("#status")).toContain("LIME scores");
    await webkit.type("#guess", TARGET + ENTER);
  },
  async hangman(webkit) {
    for (const letter of LETTERS) {
      if (!(await isOver(webkit))) await clickAndWait(webkit, `.key[value=${letter}]`);
    }
  },
  async "monty-hall"(webkit) {
    expect(await webkit.evaluate(() => document.querySelector(".doors button").offsetWidth)).toBeGreaterThan(80);
    await clickAndWait(webkit, ".doors button");
    await clickAndWait(webkit, ".doors button");
  },
  async "word-chain"(webkit) {
    const cells = await webkit.evaluate(() =>
      [...document.querySelectorAll("[data-cell]")].map((c) => ({ ...c.dataset })),
    );
    const letters = cells.map((cell) => cell.letter);
    for (let words = 0; words < 20 && !(await isOver(webkit)); words++) {
      const word = await webkit.evaluate(() => document.querySelector(".bank li:not(.got)")?.dataset.letters);
      if (!word) break;
      await webkit.click("[data-clear]");
      for (const cell of findPath(letters, word)) await webkit.click(`[data-cell=${cells[cell].cell}]`);
      await webkit.text(`.bank [data-letters="${word}"][data-found]`);
    }
  },
};

for (const [id, play] of Object.entries(GAMES)) {
  test(`${id} is played to its end`, async ({ webkit, server }) => {
    await webkit.goto(`${server.url}/${id}`);
    if (id === "anagrams") {
      await webkit.type("[name=name]", "Ada");
      await webkit.type("[name=email]", `ada@example.org${ENTER}`);
    }
    await webkit.click("[data-opens=help]");
    expect(await webkit.text("#help h2")).toContain("How to play");
    await webkit.click("#help [data-closes]");

    const loadedAt = await webkit.evaluate(() => (window.loadedAt = Date.now()));
    await play(webkit);
    expect(await webkit.text(".verdict h2")).toMatch(/^(Well done!|Game over)$/);
    expect(await webkit.evaluate(() => window.loadedAt), "the scripts played it, not the plain forms").toBe(loadedAt);
  });
}

test("a room is joined and followed", async ({ webkit, page }) => {
  await webkit.goto(await hostParty(page));
  await webkit.type("[name=name]", `Ben${ENTER}`);
  await expect(page.locator(".roster")).toContainText("Ben");
  await start(page);
  expect(await webkit.text(".tries")).toBe("8 tries left");
});
