// Selecting letters by tap, drag and keyboard, and drawing the selection.

import { playedAs, tilesOf } from "./letters.js";
import { notify } from "./notices.js";
import { drawBank } from "./word-chain-bank.js";
import * as grid from "./word-chain-grid.js";
import * as selection from "./word-chain-selection.js";

/** How near to a cell's middle, in cells, a drag must come to pick it. A diagonal passes its neighbours at 0.7. */
const DRAG_PICK_RADIUS = 0.42;
/** How many points are checked along each cell's width of a drag. */
const DRAG_SAMPLES_PER_CELL = 5;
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
 * @property {number} pointerId A second finger, or a resting palm, is not part of it.
 * @property {Point} point Where the pointer was last seen.
 * @property {number} firstCell
 * @property {boolean} hasMoved Whether moving the pointer has changed the selection.
 * @property {boolean} startedOnLastCell Whether the press was on the last cell of the selection.
 */

/** @type {string | undefined} Names the game on the screen, to tell when it has been replaced. */
let gameId;
/** The cell that the keyboard is on. */
let cursor = 0;
/** Whether the player is typing a word, rather than picking cells. */
let isTyping = false;
/** @type {Drag | undefined} */
let drag;
/** The id of the trail that marked the latest found word at the previous update. */
let lastFoundId = "";

const lastCell = () => grid.lastOf(selection.path);

// ---- Drawing ----

function draw() {
  if (grid.activeBoard()) drawCells();
  drawBank();
  document.querySelector("#selection polyline")?.setAttribute("points", grid.pointsOf(selection.path));
  const readout = document.querySelector("#spelling");
  const text = selection.path.map((cell) => grid.cells[cell].textContent).join("");
  // This is a live region: writing the same text again could make a screen reader repeat it.
  if (readout && readout.textContent !== text) readout.textContent = text;
}

function drawCells() {
  for (const [cell, element] of grid.cells.entries()) {
    element.setAttribute("aria-selected", String(selection.path.includes(cell)));
    // Only the cursor's cell can take focus, so that Tab passes the grid in one step.
    if (cell === cursor) element.tabIndex = 0;
    else if (element !== document.activeElement) element.removeAttribute("tabindex");
  }
}

// ---- Tapping and dragging ----

/**
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pointOf(event) {
  const corner = grid.cells[0].getBoundingClientRect();
  return { x: (event.clientX - corner.left) / corner.width, y: (event.clientY - corner.top) / corner.height };
}

/** @param {Point} point */
function cellAt({ x, y }) {
  const isOnBoard = Math.min(x, y) >= 0 && x < grid.columns && y < grid.rows;
  return isOnBoard ? Math.floor(y) * grid.columns + Math.floor(x) : undefined;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const isOnBoard = event.target instanceof Node && grid.activeBoard()?.contains(event.target);
  if (!isOnBoard || event.button !== 0 || drag?.hasMoved) return;
  const point = pointOf(event);
  const cell = cellAt(point);
  if (cell === undefined) return;

  const startedOnLastCell = cell === lastCell();
  drag = { pointerId: event.pointerId, point, firstCell: cell, hasMoved: false, startedOnLastCell };
  isTyping = false;
  cursor = cell;
  selection.press(cell);
  draw();
}

/**
 * Steps back or on, if `point` is in the middle of a cell that allows it.
 * @param {Drag} drag
 * @param {Point} point
 */
function dragOver(drag, point) {
  const cell = cellAt(point);
  const start = selection.path.indexOf(drag.firstCell);
  const isNearMiddle = Math.hypot((point.x % 1) - 0.5, (point.y % 1) - 0.5) <= DRAG_PICK_RADIUS;
  // A finished word takes the selection, and with it the rest of the drag.
  if (cell === undefined || !isNearMiddle || start < 0) return;

  const dragged = selection.path.slice(start);
  if (cell === dragged[dragged.length - 2]) {
    selection.undo();
  } else if (grid.canExtend(dragged, cell)) {
    if (!drag.hasMoved) selection.markLastAsBeginning();
    // The drag needs a cell that is left over from before it, so it is a word of its own.
    if (selection.path.includes(cell)) selection.dropBefore(start);
    selection.press(cell);
  } else {
    return;
  }
  drag.hasMoved = true;
  cursor = cell;
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  if (drag?.pointerId !== event.pointerId || !grid.activeBoard()) return;
  const from = drag.point;
  const to = pointOf(event);
  drag.point = to;

  // A quick finger reports few points, so check the line between them too.
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const steps = Math.ceil(Math.hypot(dx, dy) * DRAG_SAMPLES_PER_CELL);
  for (let step = 1; step <= steps; step++) {
    dragOver(drag, { x: from.x + (dx * step) / steps, y: from.y + (dy * step) / steps });
  }
  draw();
}

/** @param {PointerEvent} event */
function onPointerEnd(event) {
  if (drag?.pointerId !== event.pointerId) return;
  const { hasMoved, startedOnLastCell } = drag;
  drag = undefined;
  if (event.type === "pointercancel" || !grid.activeBoard()) return;
  const hasEntered = grid.isRiddle() && (hasMoved || startedOnLastCell) && selection.enter(startedOnLastCell);
  if (hasEntered || (hasMoved && !selection.canGoOn())) selection.clear();
  if (!hasMoved && startedOnLastCell) selection.dropLast();
  draw();
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const button = target instanceof Element ? target.closest("[data-clear], [data-enter]") : null;
  if (!button) return;
  if (button.matches("[data-enter]")) selection.enter();
  else selection.clear();
  draw();
}

// ---- The keyboard ----

/** @param {string} key */
function typeLetter(key) {
  const onBoard = grid.cells.map((_, cell) => grid.letterAt(cell));
  const letter = playedAs(key, onBoard);
  // Where a search would be unfair to those who use a finger, the board says what to do instead.
  const advice = grid.activeBoard()?.getAttribute("data-pick-first");
  if (!advice) selection.type(letter, cursor);
  else if (!selection.typeOn(letter, cursor)) notify(advice, "news");
  cursor = lastCell() ?? cursor;
}

/** @param {{rows: number, columns: number}} distance */
function moveCursor({ rows, columns }) {
  const row = Math.min(grid.rows - 1, Math.max(0, grid.rowOf(cursor) + rows));
  const column = Math.min(grid.columns - 1, Math.max(0, grid.columnOf(cursor) + columns));
  cursor = row * grid.columns + column;
}

/**
 * Acts on a key, and says whether it was one of the game's.
 * @param {string} key
 * @param {boolean} isFocusOnBoard If not, the arrows, Space and Enter are left to the control that has the focus.
 */
function handleKey(key, isFocusOnBoard) {
  if (/^\p{L}$/u.test(key)) {
    typeLetter(key);
    isTyping = true;
  } else if (key === "Backspace") {
    selection.undo();
    cursor = lastCell() ?? cursor;
  } else if (key === "Escape") {
    selection.clear();
    isTyping = false;
  } else if (isFocusOnBoard && key in ARROWS) {
    moveCursor(ARROWS[key]);
    isTyping = false;
  } else if (isFocusOnBoard && key === "Enter" && grid.isRiddle() && selection.path.length > 0) {
    selection.enter();
  } else if (isFocusOnBoard && (key === " " || key === "Enter")) {
    // The space typed in a word such as "polar bear" must not pick a cell.
    if (isTyping) return true;
    if (cursor === lastCell()) selection.undo();
    else selection.press(cursor);
  } else {
    return false;
  }
  return true;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const board = grid.activeBoard();
  const focused = document.activeElement;
  if (!board || !focused) return;
  if (!handleKey(event.key, board.contains(focused) || focused.matches("body, main"))) return;
  event.preventDefault();
  // The first draw makes the cursor's cell focusable. The second takes that from the cell that had the focus.
  draw();
  grid.cells[cursor].focus();
  draw();
}

/**
 * Takes a word from the box for input methods. The Enter that ends a composition is not the one that sends.
 * @param {KeyboardEvent} event
 */
function onKeyInBox({ key, isComposing, target: box }) {
  if (key !== "Enter" || isComposing || !(box instanceof HTMLInputElement) || box.id !== "typed-word") return;
  selection.clear();
  tilesOf(box.value)
    .filter((tile) => /\p{L}/u.test(tile))
    .forEach(typeLetter);
  box.value = "";
  draw();
}

// ---- Updates from the server ----

function onUpdate() {
  const main = document.querySelector("main");
  // A pause covers the board, and the selection waits for it.
  if (main?.hasAttribute("data-paused") && main.dataset.gameId === gameId) return;
  grid.readGrid();
  if (main?.dataset.gameId !== gameId || !grid.activeBoard()) {
    gameId = main?.dataset.gameId;
    cursor = 0;
    drag = undefined;
    selection.clear();
    selection.forgetSent();
  }

  const foundId = document.querySelector(".just-found")?.id ?? "";
  if (foundId && foundId !== lastFoundId && grid.activeBoard()) {
    const word = document.querySelector(`.bank [data-index="${foundId.replace("found-", "")}"]`);
    selection.confirmFound(word?.getAttribute("data-letters") ?? "");
  }
  lastFoundId = foundId;
  draw();
}

/** A word that the server refused must not stay crossed out. */
function onRefused() {
  selection.forgetSent();
  drawBank();
}

document.addEventListener("pointerdown", onPointerDown);
document.addEventListener("pointermove", onPointerMove);
document.addEventListener("pointerup", onPointerEnd);
document.addEventListener("pointercancel", onPointerEnd);
document.addEventListener("click", onClick);
document.addEventListener("keydown", onKeyInBox);
document.addEventListener("parlour:key", (event) => onKey(/** @type {CustomEvent} */ (event).detail));
document.addEventListener("parlour:update", onUpdate);
document.addEventListener("parlour:refused", onRefused);
onUpdate();
