// Each game once, and a live room, in Firefox and in the engine of every iPad.

import { Firefox } from "./support/firefox.js";
import { LETTERS } from "./support/games.js";
import { findPath } from "./support/grid.js";
import { saveList, SEA } from "./support/lists.js";
import { hostParty, start } from "./support/rooms.js";
import { expect, TARGET, test } from "./support/test.js";
import { WebKit } from "./support/webkit.js";

const ENTER = "\uE007";

test.describe.configure({ timeout: 180_000 });

const version = (browser) => browser.evaluate(() => document.querySelector("main").dataset.version);
const isOver = (browser) => browser.evaluate(() => document.querySelector(".verdict") !== null);

async function clickAndWait(browser, selector) {
  const before = await version(browser);
  await browser.click(selector);
  await expect.poll(() => version(browser)).not.toBe(before);
}

const GAMES = {
  async anagrams(browser) {
    for (const letter of "lime") await browser.click(`.rack [data-letter=${letter}]`);
    await clickAndWait(browser, ".entry button");
    expect(await browser.text("#status")).toContain("LIME scores");
    await browser.type("#guess", TARGET + ENTER);
  },
  async hangman(browser) {
    for (const letter of LETTERS) {
      if (!(await isOver(browser))) await clickAndWait(browser, `.key[value=${letter}]`);
    }
  },
  async recall(browser) {
    for (let left = Object.keys(SEA).length; left > 0; left--) {
      const isNew = () => document.querySelector("[data-verb=know]") !== null;
      while (await browser.evaluate(isNew)) await clickAndWait(browser, "[data-verb=know] button");
      const clue = await browser.text(".clue");
      const before = await version(browser);
      await browser.type("#answer", Object.keys(SEA).find((word) => SEA[word] === clue) + ENTER);
      await expect.poll(() => version(browser)).not.toBe(before);
    }
  },
  async "monty-hall"(browser) {
    expect(await browser.evaluate(() => document.querySelector(".doors button").offsetWidth)).toBeGreaterThan(80);
    await clickAndWait(browser, ".doors button");
    await clickAndWait(browser, ".doors button");
  },
  async "word-chain"(browser) {
    const cells = await browser.evaluate(() =>
      [...document.querySelectorAll("[data-cell]")].map((c) => ({ ...c.dataset })),
    );
    const letters = cells.map((cell) => cell.letter);
    for (let words = 0; words < 20 && !(await isOver(browser)); words++) {
      const word = await browser.evaluate(() => document.querySelector(".bank li:not(.got)")?.dataset.letters);
      if (!word) break;
      await browser.click("[data-clear]");
      for (const cell of findPath(letters, word)) await browser.click(`[data-cell=${cells[cell].cell}]`);
      await browser.text(`.bank [data-letters="${word}"][data-found]`);
    }
  },
};

async function playToEnd(browser, id, url) {
  await browser.goto(url);
  if (id === "anagrams") {
    await browser.type("[name=name]", "Ada");
    await browser.type("[name=email]", `ada@example.org${ENTER}`);
  }
  // A driver may call a page loaded before its modules have run.
  await expect(async () => {
    await browser.click("[data-opens=help]");
    expect(await browser.text("#help h2")).toContain("How to play");
  }).toPass({ timeout: 20_000 });
  await browser.click("#help [data-closes]");

  const loadedAt = await browser.evaluate(() => (document.body.dataset.loadedAt = `${Date.now()}`));
  await GAMES[id](browser);
  expect(await browser.text(".verdict h2")).toMatch(/^(Well done!|Game over)$/);
  expect(
    await browser.evaluate(() => document.body.dataset.loadedAt),
    "the scripts played it, not the plain forms",
  ).toBe(loadedAt);
}

async function followRoom(browser, host) {
  await browser.goto(await hostParty(host));
  await browser.type("[name=name]", `Ben${ENTER}`);
  await expect(host.locator(".roster")).toContainText("Ben");
  await start(host);
  expect(await browser.text(".tries")).toBe("8 tries left");
}

for (const Browser of [WebKit, Firefox]) {
  test(`${Browser.name} plays each game to its end, and follows a room`, async ({ page, server, folder }) => {
    const { games } = await (await page.request.get("/api/v1/games")).json();
    const list = await saveList(page, SEA);
    const browser = new Browser();
    try {
      await browser.start(folder);
      for (const { id } of games.filter((game) => !game.needs_company)) {
        await test.step(id, () =>
          playToEnd(browser, id, id === "recall" ? `${list}/play/${id}` : `${server.url}/${id}`),
        );
      }
      await followRoom(browser, page);
    } finally {
      await browser.stop();
    }
  });
}
