// Playing in scripts other than Latin.

import { key } from "./support/games.js";
import * as grid from "./support/grid.js";
import { preview, save } from "./support/lists.js";
import { button, status, verdict } from "./support/page.js";
import { expect, PHONE, test } from "./support/test.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

async function play(page, game, language, text) {
  await preview(page, text, language);
  await save(page, "Words");
  await page.goto(`${page.url()}/play/${game}`);
}

/** Types through an input method: the text grows in a composition, whose Enter only ends it. */
async function compose(page, steps) {
  const device = await page.context().newCDPSession(page);
  for (const text of steps) {
    await device.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await device.send("Input.insertText", { text: steps.at(-1) });
}

test("a Hebrew word starts on the right, and a final letter presses its key", async ({ page }) => {
  await play(page, "hangman", "Hebrew", "ספרים");
  await key(page, "ס").tap();
  await expect(page.locator(".word .tile")).toHaveCount(1);
  await page.locator("main").dispatchEvent("keydown", { key: "ם" });
  await expect(page.locator(".word .tile")).toHaveText(["ס", "ם"]);
  const [first, last] = await page.locator(".word .tile").evaluateAll((tiles) => tiles.map((tile) => tile.offsetLeft));
  expect(first).toBeGreaterThan(last);
});

test("Hindi tiles are tapped, and taken back, with their signs", async ({ page }) => {
  await play(page, "anagrams", "Hindi", "तितली");
  for (const tile of ["ति", "ली"]) await button(page, tile).tap();
  await button(page, "Delete").tap();
  await expect(page.locator(".rack .used")).toHaveText(["ति"]);
  for (const tile of ["त", "ली"]) await button(page, tile).tap();
  await button(page, "Guess").tap();
  await expect(verdict(page)).toHaveText("Well done!");
});

test("a Thai word is traced from its end", async ({ page }) => {
  await play(page, "word-chain", "Thai", "น้ำแข็ง");
  const path = grid.searchPath(await grid.letters(page), ["ง", "ข็", "แ", "น้ำ"]);
  await grid.tap(page, path);
  await expect(verdict(page)).toHaveText("Well done!");
});

for (const [game, box] of Object.entries({
  hangman: "Whole word",
  anagrams: "Your word",
  "word-chain": "Or type a word",
})) {
  test(`Korean is typed into ${game} through an input method`, async ({ page }) => {
    await play(page, game, "Korean", "도서관");
    await page.getByLabel(box).tap();
    await compose(page, ["ㄷ", "도", "돗", "도서", "도서과", "도서관"]);
    await expect(page.getByLabel(box)).toHaveValue("도서관");
    await expect(status(page)).not.toContainText("도");
    await page.keyboard.press("Enter");
    await expect(verdict(page)).toHaveText("Well done!");
  });
}
