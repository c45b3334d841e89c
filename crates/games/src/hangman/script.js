// Lets a physical keyboard press the keys on the screen.

/**
 * The on-screen key for a letter. An accented letter that has no key of its own is played as its base letter.
 * @param {string} letter
 */
function keyFor(letter) {
  const keys = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".hangman .key")]);
  const baseLetter = letter.normalize("NFD")[0];
  return keys.find((key) => key.value === letter) ?? keys.find((key) => key.value === baseLetter);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.repeat || !/^\p{L}$/u.test(event.key)) return;
  const language = document.querySelector("#game")?.getAttribute("data-language") ?? undefined;
  keyFor(event.key.toLocaleLowerCase(language))?.click();
}

document.addEventListener("parlour:key", (event) => onKey(/** @type {CustomEvent} */ (event).detail));
