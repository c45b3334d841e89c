// Playing Anagrams, Hangman, Recall and Monty Hall with only what a player can see.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, verdict, waitForAnswer } from "./page.js";

const CLUES_FILE = new URL("../../crates/words/data/chosen.tsv", import.meta.url);
const CLUE_LINES = readFileSync(CLUES_FILE, "utf8").trim().split("\n");
export const BUILT_IN_CLUES = Object.fromEntries(CLUE_LINES.map((line) => line.split("\t")));

/** The word whose clue is on the page, from `{word: clue}`. */
export async function wordFromClue(page, clues = BUILT_IN_CLUES) {
  const clue = await page.locator(".clue").textContent();
  const word = Object.keys(clues).find((word) => clues[word] === clue);
  expect(word, `a word for “${clue}”`).toBeDefined();
  return word;
}

/** Types a clue or a guess in One Clue. */
export async function say(page, label, word) {
  await page.getByRole("textbox", { name: label }).fill(word);
  await waitForAnswer(page, () => page.keyboard.press("Enter"));
}

/** Types into the box of Anagrams or Hangman. */
export async function guess(page, word) {
  const box = page.getByRole("textbox", { name: /^(Your|Whole) word$/ });
  await box.fill(word);
  await waitForAnswer(page, () => box.press("Enter"));
}

/** Claims to know each new word of Recall's ladder, until one is asked. */
export async function skipToTheTop(page) {
  await page.locator(".flashcard").waitFor();
  const know = page.locator("[data-verb=know] button:not(.pending)");
  while (await page.locator("[data-verb=know]").count())
    await waitForAnswer(page, () => know.evaluate((it) => it.click()));
}

/** Types the next word of Recall, from `{word: clue}`. */
export async function recall(page, clues) {
  await skipToTheTop(page);
  const box = page.locator("#answer");
  await box.fill(await wordFromClue(page, clues));
  await waitForAnswer(page, () => box.press("Enter"));
}

export async function startAnagrams(page) {
  await page.goto("/anagrams");
  await page.getByLabel("Name").fill("Ada");
  await page.getByLabel("Email").fill("ada@example.org");
  await button(page, "Start playing").click();
  await expect(rack(page)).toBeVisible();
}

export const rack = (page) => page.getByRole("group", { name: "Letters" });

/** The alphabet, with the commonest letters first. */
export const LETTERS = "eaiorntslcudpmhgbfywkvxzjq";
export const key = (page, letter) => page.getByRole("button", { name: new RegExp(`^${letter}(,|$)`, "i") });
/** A letter that is not in the word. */
export const missingFrom = (word) => [...LETTERS].findLast((letter) => !word.includes(letter));
export const tries = (page) => page.locator(".tries");

export const pressKey = (page, letter) => waitForAnswer(page, () => key(page, letter).click());

/** Plays letters until the game is won or lost, and gives those that it played. */
export async function finishHangman(page, play = (letter) => key(page, letter).click(), letters = LETTERS) {
  const played = [];
  for (const letter of letters) {
    if (await verdict(page).isVisible()) break;
    await waitForAnswer(page, () => play(letter));
    played.push(letter);
  }
  await expect(verdict(page)).toBeVisible();
  return played;
}

/** A door by its number, or by "Stick" or "Switch". */
export const door = (page, name) =>
  page.getByRole("button", { name: new RegExp(`^Door (${name}\\b|\\d+\\. ${name}$)`) });

export async function playDoors(page, strategy) {
  await door(page, 1).click();
  await door(page, strategy).click();
  await expect(page.getByRole("button", { name: /\. Yours$/ })).toBeVisible();
}
