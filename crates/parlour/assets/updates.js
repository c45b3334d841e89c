// Shows a newer version of the page in place of the one on screen, and then fires "parlour:update" on `document`.

import { morph } from "./morph.js";

/** @type {Map<string, {value: string, hadFocus: boolean}>} What is half typed in this game, by the id of its box. */
const drafts = new Map();

/** @param {HTMLElement} main */
const entryBoxes = (main) => /** @type {HTMLInputElement[]} */ ([...main.querySelectorAll(".entry input[id]")]);

/**
 * Makes the page's `main` match the one in `page`.
 * @param {Document} page
 */
export function show(page) {
  const main = document.querySelector("main");
  const next = page.querySelector("main");
  if (!main || !next) return;
  // Another tab has changed the language, and only `main` would follow.
  if (next.lang !== main.lang) return location.reload();

  // In a live room, the answer to a form can arrive after a newer update.
  const isOlder = Number(next.dataset.version) < Number(main.dataset.version);
  if (main.dataset.live && isOlder) return;

  const focused = document.activeElement;
  const isNewScene = main.dataset.scene !== next.dataset.scene;
  const isNewGame = main.dataset.gameId !== next.dataset.gameId;
  const boxesBefore = entryBoxes(main);
  for (const box of boxesBefore) drafts.set(box.id, { value: box.value, hadFocus: box === focused });
  if (isNewGame) drafts.clear();

  morph(main, next);
  // The button that starts a round can be a long way below its board.
  if (isNewScene) scrollTo(0, 0);
  if (focused && !focused.isConnected) restoreFocus(main);
  for (const box of entryBoxes(main)) {
    if (isNewGame || !boxesBefore.includes(box)) restoreDraft(box);
  }
  document.dispatchEvent(new Event("parlour:update"));
}

/**
 * Fills a box that is back after a pause, and empties one that is now in another game.
 * @param {HTMLInputElement} box
 */
function restoreDraft(box) {
  const draft = drafts.get(box.id);
  box.value = draft?.value ?? "";
  if (draft?.hadFocus) box.focus({ preventScroll: true });
}

/**
 * When an update has removed the focused element, focuses the game's verdict, or else `main`.
 * @param {HTMLElement} main
 */
function restoreFocus(main) {
  const verdict = main.querySelector(".verdict h2");
  if (!verdict) main.tabIndex = -1;
  const target = verdict ?? main;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
