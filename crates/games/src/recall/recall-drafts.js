// In a test, sends what is in the box as it is typed, so that no clock, pause or reload can lose it.

import { send } from "./outbox.js";

const PAUSE_IN_TYPING_MS = 250;
/** For somebody who never pauses. */
const LONGEST_WAIT_MS = 1000;

let timer = 0;
let sendBy = 0;
/** The address of the form in the box's question, which names that question. */
let question = "";
/** @type {string | undefined} What has been typed and not sent. */
let unsent;
/** Until the box is typed in, it follows the server, which may only now be hearing a draft from before a reload. */
let isTouched = false;

const box = () => /** @type {HTMLInputElement | null} */ (document.querySelector("[data-drafts]"));

function sendDraft() {
  clearTimeout(timer);
  if (unsent === undefined) return;
  const url = new URL(question, location.href);
  url.searchParams.set("command", "draft");
  send({ url: url.href, fields: new URLSearchParams({ draft: unsent }), isMove: true, control: "" });
  unsent = undefined;
}

export function noteTyping() {
  if (unsent === undefined) sendBy = performance.now() + LONGEST_WAIT_MS;
  unsent = box()?.value;
  isTouched = true;
  clearTimeout(timer);
  timer = setTimeout(sendDraft, Math.min(PAUSE_IN_TYPING_MS, sendBy - performance.now()));
}

/** @param {Event} event */
function onSubmit(event) {
  const form = box()?.form;
  if (event.target !== form) return sendDraft();
  // An extension or an assistive tool may fill the box without an input event.
  const wasFilled = !isTouched && box()?.value !== box()?.defaultValue;
  if (unsent === undefined && !wasFilled) {
    // The server has all that was typed here, and may have a later answer from another device. Skip leaves that alone.
    event.preventDefault();
    event.stopImmediatePropagation();
    /** @type {HTMLElement | null} */ (document.querySelector("[data-verb=pass] button"))?.click();
  }
  unsent = undefined;
}

function onUpdate() {
  const typing = box();
  const address = typing?.form?.getAttribute("action");
  // A pause takes the box away, and the question is the same when it is back.
  if (!typing || !address || (address === question && isTouched)) return;
  question = address;
  isTouched = false;
  unsent = undefined;
  typing.value = typing.defaultValue;
}

/** The pupil may have gone on elsewhere meanwhile. */
function onVisibilityChange() {
  if (document.hidden) sendDraft();
  else if (box() && !document.querySelector("[data-live]")) send({ url: location.href, isMove: false, control: "" });
}

document.addEventListener("input", noteTyping);
// On the body, so that the guard against a second Enter comes first.
document.body.addEventListener("submit", onSubmit, true);
document.addEventListener("parlour:update", onUpdate);
document.addEventListener("visibilitychange", onVisibilityChange);
addEventListener("pagehide", sendDraft);

// Something may have been typed before this script arrived.
question = box()?.form?.getAttribute("action") ?? "";
if (box()?.value !== box()?.defaultValue) noteTyping();
