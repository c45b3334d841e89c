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
function onKeyDown(event) {
  const isInFieldOrDialog = event.target instanceof Element && event.target.closest("input, select, dialog");
  const isShortcut = event.ctrlKey || event.metaKey;
  if (isInFieldOrDialog || isShortcut || event.repeat) return;
  const isLetter = /^\p{L}$/u.test(event.key);
  if (!isLetter) return;

  const language = document.querySelector("#game")?.getAttribute("data-language") ?? undefined;
  const letter = event.key.toLocaleLowerCase(language);
  keyFor(letter)?.click();
}

document.addEventListener("keydown", onKeyDown);
