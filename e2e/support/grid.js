// Reading and solving a Word Chain board. A cell is its index, row by row.

import { expect } from "@playwright/test";
import { button } from "./page.js";

export const cells = (page) => page.getByRole("gridcell");
export const selected = (page) => page.getByRole("gridcell", { selected: true });
export const bank = (page) => page.getByRole("list", { name: "Word bank" }).getByRole("listitem");
export const found = (page) => bank(page).filter({ hasText: ", found" });
export const unfound = (page) => bank(page).filter({ hasNotText: ", found" });
export const letters = async (page) => (await cells(page).allTextContents()).map((letter) => letter.toLowerCase());
/** A cell's `[row, column]`. */
export const place = (cell, size) => [Math.floor(cell / size), cell % size];

/** A word as the board spells it, without accents, capitals or spaces. */
const plainLetters = (word) =>
  word
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");

function areNeighbours(a, b, size) {
  const [rowA, columnA] = place(a, size);
  const [rowB, columnB] = place(b, size);
  return Math.abs(rowA - rowB) <= 1 && Math.abs(columnA - columnB) <= 1;
}

export const pathOf = async (page, word) => findPath(await letters(page), word);

/** Searches a board's letters for cells that spell the word. */
export const findPath = (grid, word) => searchPath(grid, [...plainLetters(word)]);

/** The same, for a word that is given as its tiles. */
export function searchPath(grid, wanted) {
  const path = tracePath(grid, wanted);
  expect(path, `a path for ${wanted.join("")} in ${grid.join("")}`).toBeDefined();
  return path;
}

/** Undefined if there is none. */
export function tracePath(grid, wanted) {
  const size = Math.sqrt(grid.length);
  const extend = (path) => {
    if (path.length === wanted.length) return path;
    for (const [cell, letter] of grid.entries()) {
      if (letter !== wanted[path.length] || path.includes(cell)) continue;
      if (path.length > 0 && !areNeighbours(path.at(-1), cell, size)) continue;
      const whole = extend([...path, cell]);
      if (whole) return whole;
    }
  };
  return extend([]);
}

/** A cell outside the path, which touches its start if any does. */
export async function strayBeside(page, path) {
  const all = [...(await letters(page)).keys()];
  const outside = all.filter((cell) => !path.includes(cell));
  return outside.find((cell) => areNeighbours(cell, path[0], Math.sqrt(all.length))) ?? outside[0];
}

export async function cellCentres(page, path) {
  const boxes = await Promise.all(path.map((cell) => cells(page).nth(cell).boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

export async function tap(page, path) {
  for (const { x, y } of await cellCentres(page, path)) await page.touchscreen.tap(x, y);
}

/** A selection that starts another word stays, so it may need clearing. */
export async function clearAndTap(page, path) {
  if (await selected(page).count()) await button(page, "Clear").tap();
  await tap(page, path);
}

/** In a ranked game, typing goes on only from a cell that has been picked. */
export async function pickAndType(page, path, word) {
  await page.keyboard.press("Escape");
  await cells(page).nth(path[0]).click();
  await page.keyboard.type(plainLetters(word).slice(1));
}

/** Finds the first word that is left, with `trace(path, word)`. */
export async function findNext(page, trace) {
  const word = await unfound(page).first().textContent();
  const before = await found(page).count();
  await trace(await pathOf(page, word), word);
  await expect(found(page), `after tracing ${word}`).not.toHaveCount(before);
}

export async function finishBoard(page, trace) {
  while (await unfound(page).count()) await findNext(page, trace);
}

export async function openBoard(page, size) {
  await page.goto("/word-chain");
  await page.getByRole("combobox", { name: "Size" }).selectOption(`${size}`);
  await expect(cells(page)).toHaveCount(size * size);
}

export async function submitScore(page, name) {
  await button(page, "Submit score").click();
  await page.getByLabel("Name for the scoreboard").fill(name);
  await button(page, "Submit").click();
  await expect(page.getByRole("link", { name: `${name} is on the scoreboard` })).toBeVisible();
}
