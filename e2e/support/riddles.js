// Solving a board of hidden words, as somebody who knows every theme would.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { bank, letters, tracePath } from "./grid.js";

const THEMES = ["everyday", "pastimes"].flatMap((name) =>
  readFileSync(new URL(`../../crates/words/data/themes/${name}.tsv`, import.meta.url), "utf8").split("\n"),
);

/** The theme's words that can be traced on the board, each with a path. Not all of them need be in the bank. */
export async function candidates(page) {
  const title = await page.locator("h2.theme").textContent();
  const words = THEMES.find((line) => line.startsWith(`${title}\t`))
    .split("\t")[2]
    .split(" ");
  await expect(bank(page)).not.toHaveCount(0);
  const grid = await letters(page);
  return words.map((word) => ({ word, path: tracePath(grid, [...word]) })).filter(({ path }) => path);
}
