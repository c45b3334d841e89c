// The selected letters, and when to send them. The server checks every path: this only decides when to ask it.
//
// Letters left over from the last word must not spoil the next. So beside the selection there is a history of all that
// was picked or typed, and a word at the end of that is sent too.

import { tilesOf } from "./letters.js";
import * as bank from "./word-chain-bank.js";
import { canExtend, cells, findPath, isLegal, isRiddle, lastOf, letterAt, pointsOf, spell } from "./word-chain-grid.js";

const MIN_BONUS_LENGTH = 4;
const MAX_HISTORY = 60;
/** A player who has stopped typing for this long may be starting again. */
const NEW_WORD_AFTER_MS = 1200;

/**
 * One letter that was picked or typed.
 * @typedef {{letter: string, cell?: number, mayBeginWord: boolean, at: number}} Entry
 */

/** @type {number[]} The selected cells, in order. */
export let path = [];
/** @type {Entry[]} */
let history = [];
let nextMayBeginWord = true;
/** Where in the path the latest drag or run of typing began. The cells before it may be left over. */
let runStart = 0;
/** @type {Set<string>} The paths that have been sent in case they spell a hidden word. */
const tried = new Set();

export function clear() {
  path = [];
  runStart = 0;
  history = [];
  nextMayBeginWord = true;
}

/** For another board, or after a refusal, when nothing that was sent can be relied on. */
export function forgetSent() {
  tried.clear();
  bank.dropClaims();
}

export function dropLast() {
  path = path.slice(0, -1);
}

/** Takes back the last letter, as if it had never been given. */
export function undo() {
  dropLast();
  history.pop();
}

/** @param {number} index */
export function dropBefore(index) {
  path = path.slice(index);
  runStart = 0;
}

/** For when the last cell that was pressed turns out to be the start of a drag. */
export function markLastAsBeginning() {
  runStart = path.length - 1;
  const entry = lastOf(history);
  if (entry) entry.mayBeginWord = true;
}

/**
 * @param {string} letter
 * @param {number} [cell]
 */
function remember(letter, cell) {
  const at = performance.now();
  const previous = lastOf(history);
  const isTyped = cell === undefined;
  const isAfterBreak = isTyped && previous && (previous.cell !== undefined || at - previous.at > NEW_WORD_AFTER_MS);
  history = [...history.slice(-MAX_HISTORY), { letter, cell, at, mayBeginWord: nextMayBeginWord || !!isAfterBreak }];
  nextMayBeginWord = false;
}

/**
 * Acts on a pressed cell: steps back to it, adds it to the path, or starts a new path from it.
 * The last cell stays selected, since it may be the start of a drag onwards.
 * @param {number} cell
 */
export function press(cell) {
  remember(letterAt(cell), cell);
  if (path.includes(cell)) {
    path = path.slice(0, path.indexOf(cell) + 1);
    runStart = Math.min(runStart, path.length - 1);
  } else if (canExtend(path, cell)) {
    path = [...path, cell];
    sendIfWord(path);
  } else {
    path = [cell];
    markLastAsBeginning();
  }
  sendWordsInHistory();
}

/**
 * @param {string} letter
 * @param {number} cursor Where to look first.
 */
export function type(letter, cursor) {
  remember(letter);
  let letters = [...path.map(letterAt), letter];
  if (bank.hiddenLengths().length === 0) {
    const start = letters.findIndex((_, index) => bank.startsUnfoundWord(letters.slice(index).join("")));
    if (start > 0) path = [];
    letters = letters.slice(Math.max(start, 0));
  }
  // Go on from the path, or else spell elsewhere as many of the last letters as the board has.
  let newPath = findPath(letters, path, cursor);
  for (let start = 0; !newPath && start < letters.length; start++) newPath = findPath(letters.slice(start), [], cursor);
  if (newPath) {
    path = newPath;
    sendIfWord(path);
  }
  sendWordsInHistory();
}

/**
 * Takes a typed letter without looking for the word: it goes on from the cell that the player picked first.
 * Says whether there was such a cell.
 * @param {string} letter
 * @param {number} cursor It counts as picked if it has the letter.
 */
export function typeOn(letter, cursor) {
  if (cursor !== lastOf(path) && letterAt(cursor) === letter) {
    press(cursor);
    return true;
  }
  if (path.length === 0) return false;
  if (history.length > 0) markLastAsBeginning();
  history = [];

  const goOn = (/** @type {number[]} */ from) => {
    const letters = [...from.map(letterAt), letter];
    return findPath(letters, from, cursor) ?? findPath(letters, from.slice(0, 1), cursor);
  };
  const whole = goOn(path);
  const isOnTrack = whole && (bank.hiddenLengths().length > 0 || bank.startsUnfoundWord(spell(whole)));
  const run = runStart > 0 && !isOnTrack ? goOn(path.slice(runStart)) : undefined;
  if (!run && !whole) return true;
  if (run) runStart = 0;
  path = run ?? whole ?? path;
  if (runStart > 0) sendIfWord(path.slice(runStart));
  sendIfWord(path);
  return true;
}

/**
 * Sends the selection as one word of a riddle, and says whether it was long enough to be one.
 * @param {boolean} [isCarriedOn] Whether the latest drag began on the selection's end, and so was meant to add to it.
 */
export function enter(isCarriedOn) {
  if (path.length < Math.min(MIN_BONUS_LENGTH, ...bank.hiddenLengths())) return false;
  const run = path.slice(runStart);
  const fits = (/** @type {number[]} */ word) => bank.hiddenLengths().includes(word.length);
  // Letters that were tapped before the drag or the typing count only if the word needs them.
  const isRunAlone = fits(path) ? fits(run) && !isCarriedOn : fits(run) || run.length >= MIN_BONUS_LENGTH;
  send(isRunAlone ? run : path);
  clear();
  return true;
}

/** @param {number[]} cellsOfWord */
function send(cellsOfWord) {
  const field = /** @type {HTMLInputElement} */ (document.querySelector("#trace"));
  field.value = cellsOfWord.map((cell) => cells[cell].dataset.cell).join(" ");
  field.form?.querySelector("button")?.click();
}

/**
 * Sends a path that spells a word still to find, or that may spell one that is hidden behind its clue.
 * @param {number[]} candidate
 */
function sendIfWord(candidate) {
  if (isRiddle()) return;
  const letters = spell(candidate);
  const word = bank.unfoundWord(letters);
  if (word) {
    send(candidate);
    bank.claim(word);
    nextMayBeginWord = true;
    // The selection stays if it can go on to a longer word.
    if (!bank.startsUnfoundWord(spell(path))) path = bank.startsUnfoundWord(letters) ? candidate : [];
  } else if (bank.hiddenLengths().includes(candidate.length) && !tried.has(letters)) {
    tried.add(letters);
    send(candidate);
  }
}

function sendWordsInHistory() {
  const hasJustFound = nextMayBeginWord;
  for (const [start, { mayBeginWord }] of history.entries()) {
    const entries = history.slice(start);
    const letters = entries.map((entry) => entry.letter);
    // RAT must not be found for somebody who is spelling PIRATE, or has just spelled BRAT.
    const isOnTrack = path.length > entries.length && bank.startsUnfoundWord(spell(path));
    const isWord = (mayBeginWord || !(isOnTrack || hasJustFound)) && bank.unfoundWord(letters.join(""));
    const mayBeHidden = mayBeginWord && bank.hiddenLengths().includes(letters.length);
    if (!isWord && !mayBeHidden) continue;

    const picked = entries.flatMap((entry) => entry.cell ?? []);
    const candidate = picked.length === entries.length ? picked : findPath(letters, [], 0);
    if (candidate && isLegal(candidate)) sendIfWord(candidate);
  }
}

const isJustFound = () => document.querySelector(".just-found polyline")?.getAttribute("points") === pointsOf(path);

/** Whether the selection could still become a word. For a hidden one, only the server knows that it can. */
export function canGoOn() {
  const extendsFoundWord = isJustFound() && document.querySelector(".board[data-extends]") !== null;
  return extendsFoundWord || bank.startsUnfoundWord(spell(path));
}

/**
 * Takes the server's word that `letters` have been found, which is the first news of a word that was hidden.
 * @param {string} letters
 */
export function confirmFound(letters) {
  const length = tilesOf(letters).length;
  const spelledBefore = (/** @type {number} */ end) => history.slice(Math.max(end - length, 0), end);
  for (let end = 1; end <= history.length; end++) {
    const spelled = spelledBefore(end).reduce((text, entry) => text + entry.letter, "");
    if (spelled !== letters && spelled !== bank.reversed(letters)) continue;
    if (end < history.length) history[end].mayBeginWord = true;
    else nextMayBeginWord = true;
  }
  const isSelected = [letters, bank.reversed(letters)].some((word) => spell(path).endsWith(word));
  if (isSelected && !canGoOn()) path = [];
  sendWordsInHistory();
}
