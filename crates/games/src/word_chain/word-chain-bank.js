// The list of words to find. A word that is hidden behind its clue has a length there, but no letters.

import { tilesOf } from "./letters.js";

/** @type {Set<string>} Words crossed out here, without waiting for the server to confirm them. */
const claimed = new Set();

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
}

/**
 * After the game, highlights the path of the missed word that is pointed at or focused, and no other.
 * @param {Event} event
 */
function highlightAnswer({ target }) {
  const word = target instanceof Element ? target.closest(".bank .missed") : null;
  for (const trail of document.querySelectorAll(".answer-path")) {
    const isPicked = trail.getAttribute("data-index") === word?.getAttribute("data-index");
    trail.classList.toggle("picked", isPicked);
    trail.classList.toggle("unpicked", Boolean(word) && !isPicked);
  }
}

document.addEventListener("pointerover", highlightAnswer);
document.addEventListener("focusin", highlightAnswer);
