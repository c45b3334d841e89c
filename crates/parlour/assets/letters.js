// From what a player types to the letters of a game. The server says which letters stand for which.

const game = () => document.querySelector("#game");

/** A letter with its marks. The Thai and Lao vowel "am" is filed as a letter, and belongs to the one before it. */
const TILE = /[^\p{M}\u0e33\u0eb3][\p{M}\u0e33\u0eb3]*/gu;

/** @param {string} text */
export const tilesOf = (text) => /** @type {string[]} */ ([...(text.normalize().match(TILE) ?? [])]);

/**
 * The one of `letters` that a typed tile is played as. If there is none, the tile in lower case.
 * @param {string} typed
 * @param {string[]} letters
 */
export function playedAs(typed, letters) {
  const lower = typed.toLocaleLowerCase(game()?.getAttribute("data-language") ?? undefined);
  const ways = [...(game()?.getAttribute("data-ways-to-type") ?? "")];
  const [bare] = lower;
  const listed = ways.find((_, index) => index % 2 === 1 && ways[index - 1] === bare);
  const candidates = [lower, listed, lower.normalize("NFD")[0]];
  return candidates.find((letter) => letter !== undefined && letters.includes(letter)) ?? lower;
}
