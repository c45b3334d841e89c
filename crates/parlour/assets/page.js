// What any page may need: forms, voices, copying, printing, Enter in homework, and the countdown.

import "./forms.js";
import "./gestures.js";
import "./typed.js";
import "./voice.js";
import { notify, sentence } from "./notices.js";
import { send } from "./outbox.js";

const CLOCK_REDRAW_MS = 200;
const URGENT_SECONDS = 10;
/** The server has acted on a deadline by then. */
const SETTLING_MS = 700;

// ---- Copying, printing and revealing ----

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

/**
 * Shows what has been typed in a secret field, or hides it again.
 * @param {Element} button
 */
function toggleReveal(button) {
  const field = document.getElementById(button.getAttribute("data-reveal") ?? "");
  if (!(field instanceof HTMLInputElement)) return;
  const wasHidden = field.type === "password";
  field.type = wasHidden ? "text" : "password";
  button.setAttribute("aria-pressed", String(wasHidden));
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (!(target instanceof Element)) return;
  const sourceId = target.closest("[data-copy]")?.getAttribute("data-copy");
  const source = document.getElementById(sourceId ?? "");
  if (source) copy(source);
  if (target.closest("[data-print]")) print();
  const revealer = target.closest("[data-reveal]");
  if (revealer) toggleReveal(revealer);
}

document.addEventListener("click", onClick);

// A link that says Print leads to the sheets and prints them. Back or a reload must not print again.
const printable = new URL(location.href);
if (printable.searchParams.has("print")) {
  printable.searchParams.delete("print");
  history.replaceState(null, "", printable);
  requestAnimationFrame(() => print());
}

// ---- Homework ----

/** An Enter sooner than this after the end of a game was meant for the game. */
const READING_MS = 450;
let updatedAt = 0;

/**
 * Enter goes on to the next word.
 * @param {KeyboardEvent} event
 */
function onKey({ key, repeat }) {
  const isAtVerdict = document.querySelector(".homework-bar") && document.activeElement?.matches(".verdict h2");
  if (key !== "Enter" || repeat || !isAtVerdict || performance.now() - updatedAt < READING_MS) return;
  const next = document.querySelector(".verdict .btn.primary");
  if (next instanceof HTMLElement) next.click();
}

document.addEventListener("parlour:update", () => (updatedAt = performance.now()));
document.addEventListener("parlour:key", (event) => onKey(/** @type {CustomEvent} */ (event).detail));

// ---- The countdown ----

/** When the time runs out, on the scale of `performance.now()`. */
let deadline = 0;
let shownTime = "";

/** Takes the time left from the server and counts it down on a monotonic clock, as a phone's own may be wrong. */
function syncClock() {
  const msLeft = Number(document.querySelector("#clock")?.getAttribute("data-left"));
  deadline = performance.now() + msLeft;
  drawClock();
}

/** Fires "parlour:tick" on `document` at each of the last seconds. */
function drawClock() {
  const clock = document.querySelector("#clock");
  if (!clock) return;
  const secondsLeft = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const minutes = Math.floor(secondsLeft / 60);
  const seconds = String(secondsLeft % 60).padStart(2, "0");
  // Nobody need hurry in a break, or while an answer is on show.
  const isRest = clock.matches(".calm") || document.querySelector('[data-cue="reveal"]') !== null;
  const isUrgent = secondsLeft <= URGENT_SECONDS && !isRest;
  const text = `${minutes}:${seconds}`;
  const hasTicked = text !== shownTime;
  shownTime = text;
  clock.textContent = text;
  clock.classList.toggle("urgent", isUrgent);
  if (isUrgent && hasTicked) document.dispatchEvent(new Event("parlour:tick"));
  // Nothing tells a solo game's page that its time is up.
  if (secondsLeft === 0 && hasTicked && !clock.closest("[data-live]")) {
    setTimeout(() => send({ url: location.href, isMove: false, control: "" }), SETTLING_MS);
  }
}

document.addEventListener("parlour:update", syncClock);
syncClock();
setInterval(drawClock, CLOCK_REDRAW_MS);

// ---- The language ----

// The server has remembered it. Left in the address, it would undo a later choice on Back, and travel with a link.
const address = new URL(location.href);
if (address.searchParams.has("lang")) {
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}

// ---- The time zone ----

/** A new class takes its teacher's. An update of the page empties the field, so it is filled as its form is sent. */
function fillInZone() {
  const field = document.querySelector("input[data-browsers-zone]");
  if (field instanceof HTMLInputElement) field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

addEventListener("submit", fillInZone, { capture: true });

// ---- Other tabs ----

// Signing out, or in as somebody else, must not leave names and cards on view in another tab.
const { visitor } = document.body.dataset;
if (visitor !== undefined && "BroadcastChannel" in window) {
  const tabs = new BroadcastChannel("visitor");
  tabs.postMessage(visitor);
  tabs.addEventListener("message", ({ data }) => {
    if (visitor && data !== visitor) location.reload();
  });
}

// ---- Browser workarounds ----

// Safari shows :active under a finger only if something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });

// The back button can restore a page from memory as it was left. Its game may have moved on, and on a shared device
// it may be somebody else's, so it is blanked on leaving and loaded afresh on return.
// A form that only its own fields can draw again would lose them.
const isPersonal = () =>
  (visitor || document.querySelector("[data-version], [name=pin], [type=password]")) &&
  !document.querySelector("[data-redraws]");

addEventListener("pagehide", ({ persisted }) => {
  if (persisted && isPersonal()) document.body.classList.add("left");
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && isPersonal()) location.reload();
});
