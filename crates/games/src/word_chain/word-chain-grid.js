// The grid of letters. A cell is known by its index, row by row, and a path is a list of cells, each next to the one
// before.

/** Bounds the search for a typed word, which could take very long on a board of few different letters. */
const MAX_SEARCH_STEPS = 20000;

/** @type {HTMLElement[]} */
export let cells = [];
export let rows = 0;
export let columns = 0;

export function readGrid() {
  cells = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.word-chain [role="gridcell"]')]);
  rows = document.querySelectorAll('.word-chain [role="row"]').length;
  columns = cells.length / rows;
}

/** The board, if it can be played now. */
export const activeBoard = () => document.querySelector(".word-chain .board[data-playing]");

/** Whether the words are hidden, so that only the player can say when a path is a whole word. */
export const isRiddle = () => activeBoard()?.hasAttribute("data-hidden") ?? false;

/** @param {number} cell */
export const letterAt = (cell) => cells[cell].dataset.letter ?? "";

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / columns);

/** @param {number} cell */
export const columnOf = (cell) => cell % columns;

/** @param {number[]} path */
export const spell = (path) => path.map(letterAt).join("");

/**
 * @template T
 * @param {T[]} list
 * @returns {T | undefined}
 */
export const lastOf = (list) => list[list.length - 1];

/**
 * Whether a cell can come next: it is not in the path yet, and is next to the path's last cell, if there is one.
 * @param {number[]} path
 * @param {number} cell
 */
export function canExtend(path, cell) {
  const last = lastOf(path);
  if (last === undefined) return true;
  const isNeighbour = Math.abs(rowOf(last) - rowOf(cell)) <= 1 && Math.abs(columnOf(last) - columnOf(cell)) <= 1;
  return isNeighbour && !path.includes(cell);
}

/** @param {number[]} path */
export const isLegal = (path) => path.every((cell, index) => canExtend(path.slice(0, index), cell));

/**
 * The `points` of an SVG polyline through the middles of the cells.
 * @param {number[]} path
 */
export const pointsOf = (path) => path.map((cell) => `${columnOf(cell)}.5,${rowOf(cell)}.5 `).join("");

/**
 * Searches depth first for a path that spells `letters` and begins with `start`.
 * @param {string[]} letters
 * @param {number[]} start
 * @param {number} from The cell to try first.
 * @param {{steps: number}} budget The steps left, shared by the whole search.
 * @returns {number[] | undefined}
 */
export function findPath(letters, start, from, budget = { steps: MAX_SEARCH_STEPS }) {
  if (start.length === letters.length) return start;
  for (let offset = 0; offset < cells.length && budget.steps > 0; offset++) {
    const cell = (from + offset) % cells.length;
    if (letterAt(cell) !== letters[start.length] || !canExtend(start, cell)) continue;
    budget.steps -= 1;
    const found = findPath(letters, [...start, cell], from, budget);
    if (found) return found;
  }
  return undefined;
}
