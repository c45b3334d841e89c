import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { saveList, SEA, thingToDo } from "./support/lists.js";
import { link } from "./support/page.js";
import { expect, test } from "./support/test.js";

const CATEGORIES_FILE = new URL("../crates/words/data/categories.json", import.meta.url);
const { animals } = JSON.parse(readFileSync(CATEGORIES_FILE, "utf8"));
const LONG_CLUE =
  "a creature with a meaning so long that it cannot fit on one line of a worksheet, however small the type";
const ZOO_WORDS = animals.filter((word) => /^[a-z]{5,}$/.test(word)).slice(0, 45);
const ZOO = Object.fromEntries(ZOO_WORDS.map((word) => [word, LONG_CLUE]));

/** Checks the sheet on both papers, and gives its text. */
async function printOnOnePage(page) {
  let text;
  for (const format of ["A4", "Letter"]) {
    const input = await page.pdf({ format });
    expect.soft(execFileSync("pdfinfo", ["-"], { input, encoding: "utf8" }), format).toMatch(/^Pages: +1$/m);
    text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).toLowerCase();
    expect(text).toContain("this week");
    expect(text).not.toContain("another puzzle");
  }
  return text;
}

for (const list of [SEA, ZOO]) {
  const words = Object.keys(list);
  const wordsIn = (text) => words.filter((word) => new RegExp(`\\b${word}\\b`).test(text));

  test(`a Word Chain sheet of ${words.length} words, and its key, are a page each`, async ({ page }) => {
    await saveList(page, list);
    await thingToDo(page, "Print").click();
    await thingToDo(page, "Word Chain worksheet").click();
    await page.waitForURL(/sheet=/);
    const grid = page.getByRole("img", { name: "The grid of letters" });
    const letters = await grid.locator("text").allTextContents();
    const leftOut = await page.locator(".warnings b").allTextContents();
    const printed = wordsIn(await printOnOnePage(page));
    expect([...printed, ...leftOut].toSorted()).toEqual(words.toSorted());
    await expect(grid.locator("polyline")).toHaveCount(0);

    await link(page, "The answer key").click();
    await page.waitForURL(/key/);
    expect(await printOnOnePage(page)).toContain("answer key");
    await expect(grid.last().locator("text:not(.number)")).toHaveText(letters);
    await expect(grid.locator("polyline")).toHaveCount(words.length - leftOut.length);
  });

  test(`an Anagrams sheet of ${words.length} words, and its key, are a page each`, async ({ page }) => {
    await saveList(page, list);
    await thingToDo(page, "Print").click();
    await thingToDo(page, "Anagrams worksheet").click();
    await page.waitForURL(/sheet=/);
    expect(wordsIn(await printOnOnePage(page))).toEqual([]);

    await link(page, "The answer key").click();
    await page.waitForURL(/key/);
    expect(wordsIn(await printOnOnePage(page))).toHaveLength(Math.min(words.length, 20));
  });
}
