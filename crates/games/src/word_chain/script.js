// Selecting letters by tap, drag and keyboard. The server checks every path: this only decides when to ask it.

/** How near to a cell's middle, in cells, a drag must come. A diagonal passes its neighbours at 0.7. */
const REACH = 0.42;
/** A bound on the search for a typed word, on a board of very few different letters. */
const MOST_STEPS = 20000;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {HTMLElement[]} The cells, row by row. Everything else knows a cell by its index here. */
let cells = [];
let size = 0;
let boardLetters = "";
let cursor = 0;
let isTyping = false;
/** @type {number[]} */
let path = [];
/** @type {Set<string>} Words crossed out here that the server has yet to confirm. */
const claimed = new Set();
/** @type {{x: number, y: number, hasMoved: boolean, wasLast: boolean} | undefined} */
let drag;

const board = () => document.querySelector(".word-chain .board[data-playing]");
const unfound = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".bank li:not(.got)")]);
/** @param {number} cell */
const letterAt = (cell) => cells[cell].dataset.letter ?? "";
const spelling = () => path.map(letterAt).join("");
/** @param {string} text */
const reversed = (text) => [...text].reverse().join("");
/** @param {number} cell */
const place = (cell) => [Math.floor(cell / size), cell % size];
const points = () => path.map((cell) => `${place(cell)[1]}.5,${place(cell)[0]}.5 `).join("");

/**
 * @param {number} a
 * @param {number} b
 */
const touches = (a, b) => a !== b && place(a).every((along, axis) => Math.abs(along - place(b)[axis]) <= 1);

const startsAWord = () =>
  unfound().some(
    ({ dataset: { letters = "" } }) => letters.startsWith(spelling()) || reversed(letters).startsWith(spelling()),
  );

function paint() {
  for (const [index, cell] of board() ? cells.entries() : []) {
    cell.setAttribute("aria-selected", String(path.includes(index)));
    // Only the cursor's cell can take focus, so that Tab passes the grid in one step.
    if (index === cursor) cell.tabIndex = 0;
    else if (cell !== document.activeElement) cell.removeAttribute("tabindex");
  }
  for (const word of unfound()) word.classList.toggle("got", claimed.has(word.dataset.letters ?? ""));
  document.querySelector("#selection polyline")?.setAttribute("points", points());
  const [readout, text] = [document.querySelector("#spelling"), path.map((cell) => cells[cell].textContent).join("")];
  if (readout && readout.textContent !== text) readout.textContent = text;
}

/** @param {number[]} next */
function select(next) {
  const hasGrown = next.length > path.length;
  path = next;
  cursor = path.at(-1) ?? cursor;
  if (hasGrown) offerPath();
  paint();
}

/** Sends the path if it is a word of the bank, or is as long as one that is hidden behind its clue. */
function offerPath() {
  const bank = [...document.querySelectorAll(".bank li")];
  /** @param {string} letters */
  const find = (letters) => bank.find((word) => word.getAttribute("data-letters") === letters);
  const match = find(spelling()) ?? find(reversed(spelling()));
  const mayBeHidden = unfound().some(({ dataset }) => !dataset.letters && Number(dataset.length) === path.length);
  if (match ? match.matches(".got") : !mayBeHidden) return;

  const box = /** @type {HTMLInputElement} */ (document.querySelector("#trace"));
  box.value = path.map((cell) => cells[cell].dataset.cell).join(" ");
  box.form?.requestSubmit();
  if (!match) return;
  claimed.add(match.getAttribute("data-letters") ?? "");
  match.classList.add("got");
  if (!startsAWord()) [path, drag] = [[], undefined];
}

/** @param {number} cell */
function pick(cell) {
  const [index, last] = [path.indexOf(cell), path.at(-1)];
  if (cell === last) select(path.slice(0, -1));
  else if (index >= 0) select(path.slice(0, index + 1));
  else select(last !== undefined && touches(last, cell) ? [...path, cell] : [cell]);
}

/**
 * Where the pointer is, in cells from the top left corner.
 * @param {PointerEvent} event
 */
function locate(event) {
  const area = /** @type {Element} */ (document.querySelector(".cells")).getBoundingClientRect();
  return { x: ((event.clientX - area.left) / area.width) * size, y: ((event.clientY - area.top) / area.height) * size };
}

/** @param {{x: number, y: number}} point */
const cellAt = ({ x, y }) =>
  Math.min(x, y) >= 0 && Math.max(x, y) < size ? Math.floor(y) * size + Math.floor(x) : undefined;

document.addEventListener("pointerdown", (event) => {
  if (!(event.target instanceof Node) || !board()?.contains(event.target) || event.button !== 0) return;
  const [point, cell] = [locate(event), cellAt(locate(event))];
  if (cell === undefined) return;
  // Pressing the last letter may be the start of a drag onwards, so it is removed only on release.
  drag = { ...point, hasMoved: false, wasLast: cell === path.at(-1) };
  isTyping = false;
  if (!drag.wasLast) pick(cell);
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !board()) return;
  const [from, to] = [{ ...drag }, locate(event)];
  Object.assign(drag, to);
  // A quick finger reports few points, so walk the line between them.
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 5);
  for (let step = 1; step <= steps && drag; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
    const [cell, last] = [cellAt(point), path.at(-1)];
    if (cell === undefined || last === undefined || Math.hypot((point.x % 1) - 0.5, (point.y % 1) - 0.5) > REACH)
      continue;
    if (cell !== path.at(-2) && (path.includes(cell) || !touches(last, cell))) continue;
    drag.hasMoved = true;
    pick(cell);
  }
});

document.addEventListener("pointerup", () => {
  const goesOn = () => startsAWord() || (board()?.hasAttribute("data-extends") && isJustFound());
  if (drag?.hasMoved && !goesOn()) select([]);
  else if (drag?.wasLast && !drag.hasMoved) select(path.slice(0, -1));
  drag = undefined;
});
document.addEventListener("pointercancel", () => (drag = undefined));

/**
 * A path that spells `letters`, going on from `start`.
 * @param {string[]} letters
 * @param {number[]} start
 * @returns {number[] | undefined}
 */
function search(letters, start, budget = { steps: MOST_STEPS }) {
  if (start.length === letters.length) return start;
  const last = start.at(-1);
  for (let offset = 0; offset < cells.length; offset++) {
    const cell = (cursor + offset) % cells.length;
    if (
      letterAt(cell) !== letters[start.length] ||
      start.includes(cell) ||
      (last !== undefined && !touches(last, cell))
    )
      continue;
    if (budget.steps-- < 0) break;
    const found = search(letters, [...start, cell], budget);
    if (found) return found;
  }
  return undefined;
}

/** @param {string} key */
function type(key) {
  const lower = key.toLocaleLowerCase(document.querySelector("#game")?.getAttribute("data-language") ?? undefined);
  const letter = boardLetters.includes(lower) ? lower : lower.normalize("NFD")[0];
  const letters = [...path.map(letterAt), letter];
  select(search(letters, path) ?? search(letters, []) ?? search([letter], []) ?? path);
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (
    !board() ||
    !(target instanceof Element) ||
    target.closest("input, select, dialog") ||
    event.ctrlKey ||
    event.metaKey
  )
    return;
  const isOnBoard = board()?.contains(target) || target.matches("body, main");
  const isLetter = /^\p{L}$/u.test(key);
  if (isLetter) type(key);
  else if (key === "Backspace") select(path.slice(0, -1));
  else if (key === "Escape") select([]);
  else if (isOnBoard && key in ARROWS) {
    const [row, column] = place(cursor).map((along, axis) =>
      Math.min(size - 1, Math.max(0, along + ARROWS[key][axis])),
    );
    cursor = row * size + column;
  } else if (isOnBoard && (key === " " || key === "Enter")) {
    // The space in "polar bear" is no pick.
    if (!isTyping) pick(cursor);
  } else return;
  isTyping = isLetter || (isTyping && !(key in ARROWS));
  event.preventDefault();
  paint();
  cells[cursor].focus();
  paint();
});

document.addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("[data-clear]") && select([]),
);

/** @param {Event} event */
function showAnswer({ target }) {
  const index = target instanceof Element ? target.closest(".bank .missed")?.getAttribute("data-index") : undefined;
  for (const trail of document.querySelectorAll(".answer-path"))
    trail.classList.toggle("picked", trail.getAttribute("data-index") === index);
}
document.addEventListener("pointerover", showAnswer);
document.addEventListener("focusin", showAnswer);

const isJustFound = () => document.querySelector(".just-found polyline")?.getAttribute("points") === points();
let lastFound = "";

function readBoard() {
  cells = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.word-chain [role="gridcell"]')]);
  size = Math.sqrt(cells.length);
  const letters = cells.map((_, cell) => letterAt(cell)).join("");
  if (letters !== boardLetters || !board()) {
    [boardLetters, path, cursor, drag] = [letters, [], 0, undefined];
    claimed.clear();
  }
  // Behind a clue, only the server knows that a word was found, and whether another starts with it.
  const found = document.querySelector(".just-found")?.id ?? "";
  if (found !== lastFound && isJustFound() && !board()?.hasAttribute("data-extends") && !startsAWord())
    [path, drag] = [[], undefined];
  lastFound = found;
  paint();
}

document.addEventListener("parlour:update", readBoard);
// A move that was refused, as in a pause, must not stay crossed out.
document.addEventListener("parlour:refused", () => claimed.clear());
readBoard();
