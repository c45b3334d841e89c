// The messages at the top of the page: one that passes, and one that stays while something is awaited.

const BASE_MS = 3000;
const MS_PER_CHARACTER = 60;

/** @typedef {"unreachable" | "offline" | "paused" | "sending" | "reconnecting" | "copied" | "selected" | "voiceless"} SentenceName */

const area = /** @type {HTMLElement} */ (document.querySelector("#notice"));
let timer = 0;
let shownAt = 0;

/**
 * One of the sentences that came with the page, in its language.
 * @param {SentenceName} name
 */
export const sentence = (name) => area.getAttribute(`data-${name}`) ?? "";

/**
 * @param {string} text
 * @param {string} kind
 */
function add(text, kind) {
  const paragraph = document.createElement("p");
  paragraph.className = kind;
  paragraph.textContent = text;
  area.append(paragraph);
}

/**
 * Shows a message for long enough to read it.
 * @param {string} text
 * @param {string} kind Its class: "done", "fault" or "news".
 */
export function notify(text, kind) {
  dismiss();
  add(text, kind);
  shownAt = Date.now();
  timer = setTimeout(dismiss, BASE_MS + MS_PER_CHARACTER * text.length);
}

function dismiss() {
  clearTimeout(timer);
  area.querySelector("p:not(.waiting)")?.remove();
}

/**
 * Takes the message away if it was on the screen at `time`, when the player went on to something else.
 * @param {number} time
 */
export function dismissIfShownBefore(time) {
  if (shownAt < time) dismiss();
}

/** @type {Map<string, string>} What each part of the page is waiting for. */
const awaited = new Map();

/**
 * Says what is being waited for, until it is called again without a text. The moves come before the feed.
 * @param {"moves" | "feed"} source
 * @param {string} [text]
 */
export function setWaiting(source, text) {
  if (text) awaited.set(source, text);
  else awaited.delete(source);
  const wanted = awaited.get("moves") ?? awaited.get("feed");
  const shown = area.querySelector(".waiting");
  // Writing the same text again would make a screen reader repeat it.
  if (shown?.textContent === wanted) return;
  shown?.remove();
  if (wanted) add(wanted, "waiting");
}

// A notice that came with the page goes away like any other.
const first = area.querySelector("p");
if (first) notify(first.textContent ?? "", first.className);
