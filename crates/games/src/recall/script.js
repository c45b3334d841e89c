// Keeps the keyboard up, puts tapped letters in the box, and keeps a second Enter from skipping a correction.

import { noteTyping } from "./recall-drafts.js";

/** A card that has been on the screen for less than this has not been read. */
const READING_MS = 450;
const GLANCE_MS = 150;
const hasMouse = matchMedia("(pointer: fine)").matches;

let sentAt = -Infinity;
let shownAt = -Infinity;
/** Tells one card from the next. */
let moveShown = "";

/** The text box, if Recall is being played. */
const answerBox = () => /** @type {HTMLInputElement | null} */ (document.querySelector(".recall #answer"));

const isTest = () => document.querySelector(".recall[data-test]") !== null;

const tiles = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".recall .tile")]);

/** Marks one tile for each letter in the box. Of two tiles with one letter, the one that was tapped stays marked. */
function markUsedTiles() {
  let rest = (answerBox()?.value ?? "").normalize().toLowerCase();
  const used = tiles().filter((tile) => tile.matches(".used"));
  for (const tile of new Set([...used, ...tiles()])) {
    const letter = (tile.dataset.letter ?? "").toLowerCase();
    tile.setAttribute("aria-pressed", String(tile.classList.toggle("used", rest.includes(letter))));
    rest = rest.replace(letter, "");
  }
}

/**
 * Adds a button's letter where the cursor is, or takes it back out if it is a tile that is already used.
 * @param {HTMLInputElement} box
 * @param {HTMLElement} button
 */
function pressLetter(box, button) {
  const letter = button.dataset.letter ?? "";
  const isUsed = button.matches(".tile") && !button.classList.toggle("used");
  if (isUsed) {
    const start = box.value.toLowerCase().lastIndexOf(letter.toLowerCase());
    if (start >= 0) box.setRangeText("", start, start + letter.length);
  } else if (box === document.activeElement) {
    box.setRangeText(letter, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  } else {
    box.value += letter;
  }
  noteTyping();
  markUsedTiles();
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const box = answerBox();
  const button = target instanceof Element ? target.closest(".recall [data-letter]") : null;
  if (box && button instanceof HTMLElement) pressLetter(box, button);
}

/**
 * A button would take the focus, and with it a phone's keyboard.
 * @param {MouseEvent} event
 */
function onMouseDown(event) {
  if (answerBox() && event.target instanceof Element && event.target.closest(".recall button")) event.preventDefault();
}

/**
 * An empty box moves on only from a word that is showing or a test's question, once that has been seen.
 * @param {Event} event
 */
function onSubmit(event) {
  const box = answerBox();
  if (!box || event.target !== box.form) return;
  const isTooSoon = performance.now() - Math.max(sentAt, shownAt) < READING_MS;
  const mayMoveOn = (isTest() || document.querySelector(".flashcard.showing")) && !isTooSoon;
  if (box.value.trim() || mayMoveOn) {
    sentAt = performance.now();
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
  box.focus();
}

/**
 * Typing a letter anywhere goes to the box, a digit presses its choice, and Enter presses the main button.
 * @param {KeyboardEvent} event
 */
function onKey({ key, repeat }) {
  if (/^\p{L}$/u.test(key)) answerBox()?.focus();
  const isForNobody = document.activeElement?.matches("body, main, .verdict h2");
  const main = key === "Enter" && isForNobody ? document.querySelector(".recall .btn.primary") : null;
  const choice = /^\d$/.test(key) ? document.querySelector(`.recall [aria-keyshortcuts="${key}"]`) : null;
  const button = choice ?? main;
  const hasBeenRead = performance.now() - shownAt >= (choice ? GLANCE_MS : READING_MS);
  if (button instanceof HTMLElement && hasBeenRead && !repeat) button.click();
}

function onUpdate() {
  const box = answerBox();
  const form = document.querySelector(".recall form[data-verb]");
  const move = `${form?.getAttribute("action")} ${form?.querySelector("[name=move]")?.getAttribute("value")}`;
  if (move !== moveShown) shownAt = performance.now();
  moveShown = move;
  markUsedTiles();
  const isFocusFree = document.activeElement?.matches("body, main, .recall :disabled");
  if (hasMouse && isFocusFree) box?.focus({ preventScroll: true });
}

document.addEventListener("click", onClick);
document.addEventListener("mousedown", onMouseDown);
document.addEventListener("submit", onSubmit, true);
document.addEventListener("input", markUsedTiles);
document.addEventListener("parlour:key", (event) => onKey(/** @type {CustomEvent} */ (event).detail));
document.addEventListener("parlour:update", onUpdate);
onUpdate();
