// Lets a physical keyboard press the keys on the screen.

import { playedAs } from "./letters.js";

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.repeat || !/^\p{L}$/u.test(event.key)) return;
  // Somebody who starts typing a word that they were asked to give or to set does not mean its first letter as a guess.
  const invitingBox = document.querySelector(".hangman :is(.invited input[type=text], input[name=set])");
  if (invitingBox instanceof HTMLElement) return invitingBox.focus();
  const keys = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".hangman .key")]);
  const letter = playedAs(
    event.key,
    keys.map((key) => key.value),
  );
  keys.find((key) => key.value === letter)?.click();
}

document.addEventListener("parlour:key", (event) => onKey(/** @type {CustomEvent} */ (event).detail));
