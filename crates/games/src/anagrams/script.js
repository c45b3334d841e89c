// Lets the tiles be tapped, and shows which of them the guess has used.

import { playedAs, tilesOf } from "./letters.js";

const hasMouse = matchMedia("(pointer: fine)").matches;

/** @type {(HTMLElement | undefined)[]} For each character in the box, the tile that it uses, if one is free. */
let usedTiles = [];

/** The text box for the guess, if Anagrams is being played. */
const guessBox = () => /** @type {HTMLInputElement | null} */ (document.querySelector(".anagrams #guess"));

const tiles = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".rack button")]);

/** Marks one tile for each letter in the box. Of two tiles with one letter, the one that was tapped stays marked. */
function markUsedTiles() {
  const onRack = tiles().map((tile) => tile.dataset.letter ?? "");
  const letters = tilesOf(guessBox()?.value ?? "").map((typed) => playedAs(typed, onRack));
  const free = new Set([...usedTiles.filter((tile) => tile?.isConnected), ...tiles()]);
  usedTiles = letters.map((letter) => {
    const tile = [...free].find((tile) => tile?.dataset.letter === letter);
    free.delete(tile);
    return tile;
  });
  for (const tile of tiles()) tile.classList.toggle("used", usedTiles.includes(tile));
}

/**
 * Adds a tile's letter to the guess, or takes it back out if the tile is already used.
 * @param {string[]} characters
 * @param {HTMLElement} tile
 */
function toggleTile(characters, tile) {
  const index = usedTiles.indexOf(tile);
  if (index >= 0) {
    characters.splice(index, 1);
    usedTiles.splice(index, 1);
  } else {
    characters.push(tile.dataset.letter ?? "");
    usedTiles.push(tile);
  }
}

/** @param {MouseEvent} event */
function onClick({ target, detail: clickCount }) {
  const box = guessBox();
  const button = target instanceof Element ? target.closest(".anagrams button") : null;
  if (!box || !(button instanceof HTMLElement)) return;
  const characters = tilesOf(box.value);
  if (button.matches(".tile")) toggleTile(characters, button);
  if (button.matches("[data-erase]")) characters.pop();
  box.value = characters.join("");
  markUsedTiles();
  // So that Enter sends the word, and does not press the button again. A phone's keyboard would cover the tiles.
  if (clickCount > 0 && hasMouse) box.focus();
  else if (clickCount > 0) button.blur();
}

/**
 * Typing a letter anywhere goes to the box, and so does Enter unless a control has the focus.
 * @param {KeyboardEvent} event
 */
function onKey({ key }) {
  const isEnterForNobody = key === "Enter" && document.activeElement?.matches("body, main");
  if (/^\p{L}$/u.test(key)) guessBox()?.focus();
  else if (isEnterForNobody && guessBox()?.value) guessBox()?.form?.querySelector("button")?.click();
}

document.addEventListener("click", onClick);
document.addEventListener("parlour:key", (event) => onKey(/** @type {CustomEvent} */ (event).detail));
document.addEventListener("input", markUsedTiles);
// "reset" fires before the form is emptied, so look at the box afterwards.
document.addEventListener("reset", () => setTimeout(markUsedTiles));
document.addEventListener("parlour:update", markUsedTiles);

if (hasMouse) guessBox()?.focus();
