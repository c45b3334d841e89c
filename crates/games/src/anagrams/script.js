// Lets the tiles be tapped, and shows which of them the guess has used.

/** The text box for the guess, if Anagrams is being played. */
function guessBox() {
  return /** @type {HTMLInputElement | null} */ (document.querySelector(".anagrams #guess"));
}

/** Marks one tile for each letter in the box. */
function markUsedTiles() {
  const language = document.querySelector("#game")?.getAttribute("data-language") ?? undefined;
  const guess = guessBox()?.value ?? "";
  const unmatched = [...guess.toLocaleLowerCase(language)];
  for (const tile of document.querySelectorAll(".rack button")) {
    const index = unmatched.indexOf(tile.getAttribute("data-letter") ?? "");
    const isUsed = index >= 0;
    tile.classList.toggle("used", isUsed);
    if (isUsed) unmatched.splice(index, 1);
  }
}

/**
 * Adds a tile's letter to the guess, or takes it back out if the tile is already used.
 * @param {HTMLInputElement} box
 * @param {string} letter
 * @param {boolean} isUsed
 */
function toggleLetter(box, letter, isUsed) {
  const index = isUsed ? box.value.toLowerCase().lastIndexOf(letter) : -1;
  if (index >= 0) box.value = box.value.slice(0, index) + box.value.slice(index + 1);
  else box.value += letter;
}

/** @param {HTMLInputElement} box */
function eraseLastLetter(box) {
  const letters = [...box.value];
  box.value = letters.slice(0, -1).join("");
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const box = guessBox();
  if (!box || !(target instanceof Element)) return;
  const letter = target.closest(".rack button")?.getAttribute("data-letter");
  const isUsed = target.closest(".used") !== null;
  if (letter) toggleLetter(box, letter, isUsed);
  else if (target.closest("[data-erase]")) eraseLastLetter(box);
  markUsedTiles();
}

/**
 * Typing a letter anywhere focuses the box. Tapping a tile does not, or a phone's keyboard would cover the tiles.
 * @param {KeyboardEvent} event
 */
function onKeyDown(event) {
  const isLetter = /^\p{L}$/u.test(event.key);
  const isShortcut = event.ctrlKey || event.metaKey;
  const isInFieldOrDialog = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (isLetter && !isShortcut && !isInFieldOrDialog) guessBox()?.focus();
}

document.addEventListener("click", onClick);
document.addEventListener("keydown", onKeyDown);
document.addEventListener("input", markUsedTiles);
// "reset" fires before the form is emptied, so look at the box afterwards.
document.addEventListener("reset", () => setTimeout(markUsedTiles));
document.addEventListener("parlour:update", markUsedTiles);

const hasMouse = matchMedia("(pointer: fine)").matches;
if (hasMouse) guessBox()?.focus();
