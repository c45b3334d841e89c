// The tightest fits: a small projector with a full class, a phone on its side, a very long word, and large text.

import { startAnagrams } from "./support/games.js";
import { overflowing, PROJECTOR } from "./support/layout.js";
import { saveList } from "./support/lists.js";
import { expect, PHONE, test } from "./support/test.js";

const SIDEWAYS = { width: 667, height: 330 };
const LONG_WORD = "hippopotomonstrosesquipedalian";

test.use({ reducedMotion: "reduce" });

const excessWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Starts a round for thirty pupils, and shows its projector. Returns a function that sends the teacher's commands. */
async function projectLesson(page, request, game, options) {
  await page.goto("/host");
  const { code } = await (await page.request.post("/api/v1/rooms", { data: { game, mode: "class", options } })).json();
  const commands = `/api/v1/rooms/${code}/commands`;
  for (let pupil = 1; pupil <= 30; pupil++) {
    const { token } = await (
      await request.post("/api/v1/players", { data: { name: `Alexandria Moss ${pupil}` } })
    ).json();
    await request.post(commands, { data: { type: "join" }, headers: { Authorization: `Bearer ${token}` } });
  }
  const order = (data) => page.request.post(commands, { data, failOnStatusCode: true });
  await page.goto(`/rooms/${code}/screen`);
  await expect(page.locator(".roster li")).toHaveCount(30);
  expect(await overflowing(page, "main, main *:not(.sr)")).toEqual([]);
  await order({ type: "start" });
  await expect(page.locator("#game")).toBeVisible();
  return order;
}

test.describe("on a small projector", () => {
  test.use({ viewport: PROJECTOR });

  for (const [game, options] of Object.entries({
    anagrams: {},
    hangman: { boards: "shared", clue: true },
    "word-chain": { size: 15, boards: "shared" },
    "monty-hall": { host: "blind" },
  })) {
    test(`${game} and its results fit`, async ({ page, request }) => {
      const parts = "main, .card, .bank, .bank li, .board, .verdict, .reveal, .keys, .rack";
      const order = await projectLesson(page, request, game, options);
      if (game === "monty-hall") {
        for (const type of ["show", "ask", "show", "simulate"]) {
          await order({ type: "play", action: { type, poll: "after" } });
        }
        await expect(page.locator(".why")).toBeVisible();
      }
      expect.soft(await overflowing(page, parts)).toEqual([]);
      await order({ type: "end" });
      await expect(page.locator(".verdict, #reveal")).toBeVisible();
      expect(await overflowing(page, parts)).toEqual([]);
    });
  }
});

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: SIDEWAYS });

  for (const [game, parts] of Object.entries({
    anagrams: ".rack, .entry",
    hangman: ".scenery, .word, .keys",
    "word-chain": ".board, .board-side > .actions",
    "monty-hall": ".doors",
  })) {
    test(`${game} needs no scrolling`, async ({ page }) => {
      if (game === "anagrams") await startAnagrams(page);
      else await page.goto(`/${game}`);
      expect(await overflowing(page, parts)).toEqual([]);
      expect(await excessWidth(page)).toBe(0);
    });
  }
});

test.describe("on a narrow phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("a word of thirty letters fits, hidden and solved", async ({ page }) => {
    const list = await saveList(page, { [LONG_WORD]: "fond of long words" });
    expect(await excessWidth(page)).toBe(0);
    await page.goto(`${list}/play/hangman`);
    expect(await overflowing(page, ".word, .word *")).toEqual([]);
    await page.getByLabel("Whole word").fill(LONG_WORD);
    await page.keyboard.press("Enter");
    await expect(page.locator(".answer")).toHaveText(LONG_WORD);
    expect(await excessWidth(page)).toBe(0);
  });

  test("the front page fits with text at twice its size", async ({ page }) => {
    await page.goto("/");
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    expect(await excessWidth(page)).toBe(0);
  });
});
