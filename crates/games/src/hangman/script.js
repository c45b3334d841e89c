// Lets a physical keyboard press the keys on the screen.

import { playedAs } from "./letters.js";

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.repeat || !/^\p{L}$/u.test(event.key)) return;
  const keys = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".hangman .key")]);
  const letter = playedAs(
    event.key,
    keys.map((key) => key.value),
  );
  keys.find((key) => key.value === letter)?.click();
}

document.addEventListener("parlour:key", (event) => onKey(/** @type {CustomEvent} */ (event).detail));
