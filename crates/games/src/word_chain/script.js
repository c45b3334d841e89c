// Selecting letters by tap, drag and keyboard. The server checks every path: this only decides when to ask it.
//
// A cell is known by its index in `cells`, and a path is a list of cells, each next to the one before.
// The bank is the list of words to find. A word that is hidden behind a clue has a length there, but no letters.

/** How near to a cell's middle, in cells, a drag must come to pick it. A diagonal passes its neighbours at 0.7. */
const DRAG_PICK_RADIUS = 0.42;
/** How many points are checked along each cell's width of a drag. */
const DRAG_SAMPLES_PER_CELL = 5;
/** Bounds the search for a typed word, which could take very long on a board of few different letters. */
const MAX_SEARCH_STEPS = 20000;
/** @type {Record<string, {rows: number, columns: number}>} How far each arrow key moves the cursor. */
const ARROWS = {
  ArrowUp: { rows: -1, columns: 0 },
  ArrowDown: { rows: 1, columns: 0 },
  ArrowLeft: { rows: 0, columns: -1 },
  ArrowRight: { rows: 0, columns: 1 },
};

/**
 * A position on the board, measured in cells from its top left corner.
 * @typedef {{x: number, y: number}} Point
 */

/**
 * A press on the board that has not been released yet.
 * @typedef {object} Drag
 * @property {Point} point Where the pointer was last seen.
 * @property {boolean} hasMoved Whether moving the pointer has changed the path.
 * @property {boolean} startedOnLastCell Whether the press was on the last cell of the path.
 */

// ---- State ----

/** @type {HTMLElement[]} The cells, row by row. */
let cells = [];
/** The number of cells along each side. */
let size = 0;
/** Every cell's letter, to tell when the board has been replaced. */
let boardLetters = "";
/** @type {number[]} The selected cells, in order. */
let path = [];
/** The cell that the keyboard is on. */
let cursor = 0;
/** Whether the player is typing a word, rather than picking cells. */
let isTyping = false;
/** @type {Drag | undefined} */
let drag;
/** The id of the trail that marked the latest found word at the previous update. */
let lastFoundId = "";
/** @type {Set<string>} Words crossed out here without waiting for the server to confirm them. */
const claimedWords = new Set();

// ---- The board ----

/** The board, if it can be played now. */
function activeBoard() {
  return document.querySelector(".word-chain .board[data-playing]");
}

/** @param {number} cell */
const letterAt = (cell) => cells[cell].dataset.letter ?? "";

/** @param {number} cell */
const rowOf = (cell) => Math.floor(cell / size);

/** @param {number} cell */
const columnOf = (cell) => cell % size;

/**
 * @param {number} a
 * @param {number} b
 */
function areNeighbours(a, b) {
  const rowsApart = Math.abs(rowOf(a) - rowOf(b));
  const columnsApart = Math.abs(columnOf(a) - columnOf(b));
  return a !== b && rowsApart <= 1 && columnsApart <= 1;
}

/**
 * Whether a cell can come next: it is not in the path yet, and is next to the path's last cell, if there is one.
 * @param {number[]} cellsSoFar
 * @param {number} cell
 */
function canExtend(cellsSoFar, cell) {
  if (cellsSoFar.includes(cell)) return false;
  const last = cellsSoFar.at(-1);
  return last === undefined || areNeighbours(last, cell);
}

/** The path as the `points` of an SVG polyline through the middles of its cells. */
function pathPoints() {
  return path.map((cell) => `${columnOf(cell)}.5,${rowOf(cell)}.5 `).join("");
}

// ---- The bank ----

/** @param {string} text */
const reversed = (text) => [...text].reverse().join("");

/** The letters of the path. */
function spelling() {
  return path.map(letterAt).join("");
}

function unfoundWords() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".bank li:not(.got)")]);
}

/** The word of the bank that the path spells, forwards or backwards. */
function spelledWord() {
  const words = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".bank li")]);
  const forwards = spelling();
  const backwards = reversed(forwards);
  const forwardMatch = words.find((word) => word.dataset.letters === forwards);
  return forwardMatch ?? words.find((word) => word.dataset.letters === backwards);
}

/** Whether the path is the start of a word that is still to find, read from either end. */
function startsUnfoundWord() {
  const start = spelling();
  return unfoundWords().some((word) => {
    const letters = word.dataset.letters ?? "";
    return letters.startsWith(start) || reversed(letters).startsWith(start);
  });
}

/** Whether the path is as long as a word that is hidden behind its clue. */
function mayBeHiddenWord() {
  const hiddenWords = unfoundWords().filter((word) => !word.dataset.letters);
  return hiddenWords.some((word) => Number(word.dataset.length) === path.length);
}

/** Whether the path is the one that the server has marked as the latest found word. */
function isJustFound() {
  return document.querySelector(".just-found polyline")?.getAttribute("points") === pathPoints();
}

/** Whether the server says that the latest found word is the start of another, as CAR is of CARROT. */
function foundWordExtends() {
  return Boolean(activeBoard()?.hasAttribute("data-extends"));
}

// ---- Drawing ----

/** Makes the page show the path, the cursor and the claimed words. */
function draw() {
  if (activeBoard()) drawCells();
  for (const word of unfoundWords()) {
    word.classList.toggle("got", claimedWords.has(word.dataset.letters ?? ""));
  }
  document.querySelector("#selection polyline")?.setAttribute("points", pathPoints());
  drawSpelling();
}

function drawCells() {
  for (const [cell, element] of cells.entries()) {
    element.setAttribute("aria-selected", String(path.includes(cell)));
    // Only the cursor's cell can take focus, so that Tab passes the grid in one step.
    if (cell === cursor) element.tabIndex = 0;
    else if (element !== document.activeElement) element.removeAttribute("tabindex");
  }
}

function drawSpelling() {
  const readout = document.querySelector("#spelling");
  const text = path.map((cell) => cells[cell].textContent).join("");
  // This is a live region: writing the same text again could make a screen reader repeat it.
  if (readout && readout.textContent !== text) readout.textContent = text;
}

// ---- Changing the selection ----

/**
 * Replaces the path. If it has grown into a word, sends it.
 * @param {number[]} newPath
 */
function select(newPath) {
  const hasGrown = newPath.length > path.length;
  path = newPath;
  cursor = path.at(-1) ?? cursor;
  if (hasGrown) submitIfWord();
  draw();
}

function deselectLastCell() {
  select(path.slice(0, -1));
}

/** Empties the path and ends any drag, without drawing. */
function resetSelection() {
  path = [];
  drag = undefined;
}

/**
 * Acts on a chosen cell: steps back to it, adds it to the path, or starts a new path from it.
 * @param {number} cell
 */
function pick(cell) {
  if (cell === path.at(-1)) deselectLastCell();
  else if (path.includes(cell)) select(path.slice(0, path.indexOf(cell) + 1));
  else if (canExtend(path, cell)) select([...path, cell]);
  else select([cell]);
}

/** Sends the path if it spells a word that is still to find, or may spell one that is hidden behind its clue. */
function submitIfWord() {
  const word = spelledWord();
  if (!word) {
    if (mayBeHiddenWord()) submitPath();
    return;
  }
  if (word.matches(".got")) return;

  submitPath();
  claimedWords.add(word.dataset.letters ?? "");
  word.classList.add("got");
  // Keep the path if it can go on to a longer word.
  if (!startsUnfoundWord()) resetSelection();
}

function submitPath() {
  const field = /** @type {HTMLInputElement} */ (document.querySelector("#trace"));
  field.value = path.map((cell) => cells[cell].dataset.cell).join(" ");
  field.form?.requestSubmit();
}

// ---- Tapping and dragging ----

/**
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pointOf(event) {
  const grid = /** @type {Element} */ (document.querySelector(".cells"));
  const area = grid.getBoundingClientRect();
  return {
    x: ((event.clientX - area.left) / area.width) * size,
    y: ((event.clientY - area.top) / area.height) * size,
  };
}

/** @param {Point} point */
function cellAt({ x, y }) {
  const isOnBoard = Math.min(x, y) >= 0 && Math.max(x, y) < size;
  return isOnBoard ? Math.floor(y) * size + Math.floor(x) : undefined;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const isOnBoard = event.target instanceof Node && activeBoard()?.contains(event.target);
  const isMainButton = event.button === 0;
  if (!isOnBoard || !isMainButton) return;
  const point = pointOf(event);
  const cell = cellAt(point);
  if (cell === undefined) return;

  const startedOnLastCell = cell === path.at(-1);
  drag = { point, hasMoved: false, startedOnLastCell };
  isTyping = false;
  // Pressing the last cell may be the start of a drag onwards, so that cell is removed only on release.
  if (!startedOnLastCell) pick(cell);
}

/**
 * The cell that a drag picks by passing over `point`, if any.
 * @param {Point} point
 */
function cellPickedByDrag(point) {
  const cell = cellAt(point);
  if (cell === undefined || path.length === 0) return undefined;
  const distanceFromMiddle = Math.hypot((point.x % 1) - 0.5, (point.y % 1) - 0.5);
  if (distanceFromMiddle > DRAG_PICK_RADIUS) return undefined;
  const isStepBack = cell === path.at(-2);
  return isStepBack || canExtend(path, cell) ? cell : undefined;
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  if (!drag || !activeBoard()) return;
  const from = drag.point;
  const to = pointOf(event);
  drag.point = to;

  // A quick finger reports few points, so check the line between them too.
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const steps = Math.ceil(Math.hypot(dx, dy) * DRAG_SAMPLES_PER_CELL);
  for (let step = 1; step <= steps; step++) {
    const point = { x: from.x + (dx * step) / steps, y: from.y + (dy * step) / steps };
    const cell = cellPickedByDrag(point);
    if (cell === undefined) continue;
    drag.hasMoved = true;
    pick(cell);
    // Completing a word can end the drag.
    if (!drag) return;
  }
}

function onPointerUp() {
  if (drag?.hasMoved) {
    const canGoOn = startsUnfoundWord() || (foundWordExtends() && isJustFound());
    if (!canGoOn) select([]);
  } else if (drag?.startedOnLastCell) {
    deselectLastCell();
  }
  drag = undefined;
}

function onPointerCancel() {
  drag = undefined;
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (target instanceof Element && target.closest("[data-clear]")) select([]);
}

// ---- The keyboard ----

/**
 * Searches depth first for a path that spells `letters` and begins with `start`. Tries cells from the cursor onwards.
 * @param {string[]} letters
 * @param {number[]} start
 * @param {{steps: number}} budget The steps left, shared by the whole search.
 * @returns {number[] | undefined}
 */
function findPath(letters, start, budget = { steps: MAX_SEARCH_STEPS }) {
  if (start.length === letters.length) return start;
  const nextLetter = letters[start.length];
  for (let offset = 0; offset < cells.length; offset++) {
    const cell = (cursor + offset) % cells.length;
    if (letterAt(cell) !== nextLetter || !canExtend(start, cell)) continue;
    if (budget.steps < 0) break;
    budget.steps -= 1;
    const found = findPath(letters, [...start, cell], budget);
    if (found) return found;
  }
  return undefined;
}

/** @param {string} key */
function typeLetter(key) {
  const language = document.querySelector("#game")?.getAttribute("data-language") ?? undefined;
  const typed = key.toLocaleLowerCase(language);
  // An accented letter that is not on the board is played as its base letter.
  const letter = boardLetters.includes(typed) ? typed : typed.normalize("NFD")[0];
  const letters = [...path.map(letterAt), letter];
  // Go on from the path, or else spell the same letters elsewhere, or else start again from this letter.
  const newPath = findPath(letters, path) ?? findPath(letters, []) ?? findPath([letter], []);
  select(newPath ?? path);
}

/** @param {{rows: number, columns: number}} distance */
function moveCursor({ rows, columns }) {
  /** @param {number} index */
  const keepOnBoard = (index) => Math.min(size - 1, Math.max(0, index));
  const row = keepOnBoard(rowOf(cursor) + rows);
  const column = keepOnBoard(columnOf(cursor) + columns);
  cursor = row * size + column;
}

/**
 * Acts on a key, and says whether it was one of the game's.
 * @param {string} key
 * @param {boolean} isFocusOnBoard If not, the arrows, Space and Enter are left to the control that has the focus.
 */
function handleKey(key, isFocusOnBoard) {
  const isLetter = /^\p{L}$/u.test(key);
  const isPickKey = key === " " || key === "Enter";
  if (isLetter) {
    typeLetter(key);
    isTyping = true;
  } else if (key === "Backspace") {
    deselectLastCell();
  } else if (key === "Escape") {
    select([]);
  } else if (isFocusOnBoard && key in ARROWS) {
    moveCursor(ARROWS[key]);
    isTyping = false;
  } else if (isFocusOnBoard && isPickKey) {
    // The space typed in a word such as "polar bear" must not pick a cell.
    if (!isTyping) pick(cursor);
  } else {
    return false;
  }
  return true;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  const board = activeBoard();
  if (!board || !(target instanceof Element)) return;
  const isInFieldOrDialog = target.closest("input, select, dialog");
  const isShortcut = event.ctrlKey || event.metaKey;
  if (isInFieldOrDialog || isShortcut) return;

  const isFocusOnBoard = board.contains(target) || target.matches("body, main");
  const isHandled = handleKey(key, isFocusOnBoard);
  if (!isHandled) return;
  event.preventDefault();
  // The first draw makes the cursor's cell focusable. The second takes that from the cell that had the focus.
  draw();
  cells[cursor].focus();
  draw();
}

// ---- After the game ----

/**
 * Highlights the path of the missed word that is pointed at or focused, and no other.
 * @param {Event} event
 */
function highlightAnswer({ target }) {
  const word = target instanceof Element ? target.closest(".bank .missed") : null;
  const index = word?.getAttribute("data-index");
  for (const trail of document.querySelectorAll(".answer-path")) {
    trail.classList.toggle("picked", trail.getAttribute("data-index") === index);
  }
}

// ---- Updates from the server ----

/** Reads the board from the page, and starts afresh if it is a new one or cannot be played. */
function readBoard() {
  cells = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.word-chain [role="gridcell"]')]);
  size = Math.sqrt(cells.length);
  const letters = cells.map((_, cell) => letterAt(cell)).join("");
  if (letters !== boardLetters || !activeBoard()) {
    boardLetters = letters;
    cursor = 0;
    resetSelection();
    claimedWords.clear();
  }
  deselectFoundWord();
  draw();
}

/**
 * Empties the path once the server reports it as a found word, unless it can go on to a longer one.
 * For a word that is hidden behind its clue, only the server knows either of those things.
 */
function deselectFoundWord() {
  const foundId = document.querySelector(".just-found")?.id ?? "";
  const isNewFind = foundId !== lastFoundId;
  lastFoundId = foundId;
  if (!isNewFind || !isJustFound()) return;
  const canGoOn = foundWordExtends() || startsUnfoundWord();
  if (!canGoOn) resetSelection();
}

// ---- Start ----

document.addEventListener("pointerdown", onPointerDown);
document.addEventListener("pointermove", onPointerMove);
document.addEventListener("pointerup", onPointerUp);
document.addEventListener("pointercancel", onPointerCancel);
document.addEventListener("keydown", onKeyDown);
document.addEventListener("click", onClick);
document.addEventListener("pointerover", highlightAnswer);
document.addEventListener("focusin", highlightAnswer);
document.addEventListener("parlour:update", readBoard);
// A word that the server refused, as it does while the game is paused, must not stay crossed out.
document.addEventListener("parlour:refused", () => claimedWords.clear());
readBoard();
