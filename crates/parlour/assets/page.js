// What any page may need: forms, notices, copying, printing and the countdown.

import { notify, sentence } from "./forms.js";

const CLOCK_REDRAW_MS = 200;
const URGENT_SECONDS = 5;

// ---- Copying and printing ----

/**
 * Uses `execCommand`, because the clipboard API does not exist on plain HTTP at a LAN address.
 * @param {HTMLElement} source
 */
function copy(source) {
  if (source instanceof HTMLInputElement) source.select();
  else getSelection()?.selectAllChildren(source);
  const isCopied = document.execCommand("copy");
  notify(sentence(isCopied ? "copied" : "selected"), "done");
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (!(target instanceof Element)) return;
  const sourceId = target.closest("[data-copy]")?.getAttribute("data-copy");
  const source = document.getElementById(sourceId ?? "");
  if (source) copy(source);
  if (target.closest("[data-print]")) print();
}

document.addEventListener("click", onClick);

// ---- The countdown ----

/** When the time runs out, on the scale of `performance.now()`. */
let deadline = 0;

/** Takes the time left from the server and counts it down on a monotonic clock, as a phone's own may be wrong. */
function syncClock() {
  const msLeft = Number(document.querySelector("#clock")?.getAttribute("data-left"));
  deadline = performance.now() + msLeft;
  drawClock();
}

function drawClock() {
  const clock = document.querySelector("#clock");
  if (!clock) return;
  const secondsLeft = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const minutes = Math.floor(secondsLeft / 60);
  const seconds = String(secondsLeft % 60).padStart(2, "0");
  clock.textContent = `${minutes}:${seconds}`;
  clock.classList.toggle("urgent", secondsLeft <= URGENT_SECONDS);
}

document.addEventListener("parlour:update", syncClock);
syncClock();
setInterval(drawClock, CLOCK_REDRAW_MS);

// ---- Notices ----

// Show a notice that came with the page through `notify`, so that it goes away like any other.
const notice = document.querySelector("#notice p");
if (notice) notify(notice.textContent ?? "", notice.className);

// ---- Browser workarounds ----

// Safari shows :active under a finger only if something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });

/**
 * The back button can restore a page from memory as it was left, though its game has moved on.
 * @param {PageTransitionEvent} event
 */
function reloadRestoredGame(event) {
  if (event.persisted && document.querySelector("[data-version]")) location.reload();
}

addEventListener("pageshow", reloadRestoredGame);
