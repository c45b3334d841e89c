// The list of words to find. A word that is hidden behind its clue has a length there, but no letters.

import { tilesOf } from "./letters.js";

/** @type {Set<string>} Words crossed out here, without waiting for the server to confirm them. */
const claimed = new Set();

/** @type {string | undefined} After the game: the index of the missed word whose path is shown alone. */
let picked;

const allWords = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".bank li")]);

/** @param {HTMLElement} word */
const isFound = (word) => word.hasAttribute("data-found") || claimed.has(word.dataset.letters ?? "");

const unfoundWords = () => allWords().filter((word) => !isFound(word));

/** @param {string} text */
export const reversed = (text) => tilesOf(text).reverse().join("");

/**
 * The unfound word that `letters` spell. As on the server, they count backwards only if they spell nothing forwards.
 * @param {string} letters
 */
export function unfoundWord(letters) {
  const find = (/** @type {string} */ text) => allWords().find((word) => word.dataset.letters === text);
  const word = find(letters) ?? find(reversed(letters));
  return word && !isFound(word) ? word.dataset.letters : undefined;
}

/**
 * Whether `start` begins a word that is still to find, read from either end.
 * @param {string} start
 */
export function startsUnfoundWord(start) {
  const words = unfoundWords().map((word) => word.dataset.letters ?? "");
  return words.some((letters) => letters.startsWith(start) || reversed(letters).startsWith(start));
}

/** The lengths of the words that are hidden behind their clues. */
export function hiddenLengths() {
  const hidden = unfoundWords().filter((word) => !word.dataset.letters);
  return hidden.map((word) => Number(word.dataset.length));
}

/** @param {string} letters */
export const claim = (letters) => claimed.add(letters);

export const dropClaims = () => claimed.clear();

export function drawBank() {
  for (const word of allWords()) word.classList.toggle("got", isFound(word));
  drawAnswers();
}

function drawAnswers() {
  const parts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".answer-path, .bank .missed")]);
  if (parts.length === 0) picked = undefined;
  for (const part of parts) {
    part.classList.toggle("picked", part.dataset.index === picked);
    part.classList.toggle("unpicked", picked !== undefined && part.dataset.index !== picked);
  }
}

/**
 * Picks the missed word that is tapped, pointed at or focused, or none if it was something else.
 * @param {Event} event
 */
function pick({ target }) {
  const word = target instanceof Element ? target.closest(".bank .missed") : null;
  picked = word?.getAttribute("data-index") ?? undefined;
  drawAnswers();
}

// A finger that scrolls the page is over things too, so only a mouse picks by pointing.
document.addEventListener("pointerover", (event) => event.pointerType === "mouse" && pick(event));
document.addEventListener("click", pick);
document.addEventListener("focusin", pick);
