// Sends a page's forms without leaving it, one after another, and shows what comes back.
//
// Other scripts can listen for two events on `document`:
// - "parlour:update": the page's `main` has been updated from the server.
// - "parlour:refused": a form was refused, or could not be sent.

import { morph, resetValue } from "./morph.js";

const REQUEST_TIMEOUT_MS = 15000;
const RETRY_MS = 1500;
const NOTICE_BASE_MS = 3000;
const NOTICE_MS_PER_CHARACTER = 60;

/**
 * The page that the server answered with, and its address after any redirects.
 * @typedef {{page: Document, url: string}} Answer
 */

/** Forms are sent one at a time, in order. This settles when the last has been answered. */
let queue = Promise.resolve();
let noticeTimer = 0;

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} html */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// ---- Notices ----

/**
 * One of the sentences that came with the page, in its language.
 * @param {"unreachable" | "offline" | "reconnecting" | "copied" | "selected"} name
 */
export function sentence(name) {
  return document.querySelector("#notice")?.getAttribute(`data-${name}`) ?? "";
}

/**
 * Shows a message for long enough to read it. One of kind "waiting" stays until it is replaced.
 * @param {string} message An empty one clears the notice.
 * @param {string} kind The message's class: "done", "fault" or "waiting".
 */
export function notify(message, kind) {
  const area = document.querySelector("#notice");
  const isWaiting = kind === "waiting";
  if (isWaiting && area?.querySelector(".waiting")) return;

  clearTimeout(noticeTimer);
  if (!message) {
    area?.replaceChildren();
    return;
  }

  const paragraph = document.createElement("p");
  paragraph.className = kind;
  paragraph.textContent = message;
  area?.replaceChildren(paragraph);
  if (!isWaiting) {
    const readingTime = NOTICE_BASE_MS + NOTICE_MS_PER_CHARACTER * message.length;
    noticeTimer = setTimeout(() => notify("", ""), readingTime);
  }
}

/** Removes the notice that says the connection is down. */
export function backOnline() {
  document.querySelector("#notice .waiting")?.remove();
}

// ---- Updating the page ----

/**
 * Makes the page's `main` match the one in `page`, and tells the games' scripts.
 * @param {Document} page
 */
export function show(page) {
  const main = document.querySelector("main");
  const next = page.querySelector("main");
  if (!main || !next) return;

  // In a live room, the answer to a form can arrive after a newer update.
  const isOlder = Number(next.dataset.version) < Number(main.dataset.version);
  if (main.dataset.live && isOlder) return;

  const focused = document.activeElement;
  const isNewScene = main.dataset.scene !== next.dataset.scene;
  morph(main, next);
  // The button that starts a round can be a long way below its board.
  if (isNewScene) scrollTo(0, 0);
  if (focused && !focused.isConnected) restoreFocus(main);
  document.dispatchEvent(new Event("parlour:update"));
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

// ---- Requests ----

/**
 * Makes one attempt at a request. Gives nothing if the network fails or the time runs out.
 * @param {URL} url
 * @param {string} method
 * @param {URLSearchParams | null} body
 * @returns {Promise<{response: Response, page: Document} | undefined>}
 */
async function fetchPage(url, method, body) {
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  try {
    const response = await fetch(url, { method, body, signal });
    return { response, page: parse(await response.text()) };
  } catch {
    return undefined;
  }
}

/**
 * Sends a request. One that carries a move's number is harmless to repeat, so it is tried until it gets through.
 * On failure, tells the player why and gives nothing.
 * @param {URL} url
 * @param {string} method
 * @param {URLSearchParams} fields
 * @returns {Promise<Answer | undefined>}
 */
export async function request(url, method, fields) {
  if (method === "get") url.search = fields.toString();
  const body = method === "get" ? null : fields;
  for (;;) {
    const result = await fetchPage(url, method, body);
    if (result?.response.ok) {
      backOnline();
      return { page: result.page, url: result.response.url };
    }

    const reason = result?.page.querySelector("#failure")?.textContent;
    const isTemporary = !result || result.response.status >= 500 || result.response.status === 429;
    const isSafeToRepeat = Boolean(fields.get("move"));
    if (!isTemporary || !isSafeToRepeat) {
      notify(reason ?? sentence("unreachable"), "fault");
      return undefined;
    }
    notify(reason ?? sentence("offline"), "waiting");
    await wait(RETRY_MS);
  }
}

// ---- Forms ----

/**
 * What the browser would send for a form, including the button that submitted it.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
export function fieldsOf(form, submitter) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  if (submitter instanceof HTMLButtonElement && submitter.name) fields.set(submitter.name, submitter.value);
  return fields;
}

/**
 * Sends a form once those before it have been answered.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 * @param {Element | null} source The button that was pressed, or the field that was changed.
 */
function enqueue(form, fields, source) {
  const url = new URL(form.getAttribute("action") ?? "", location.href);
  source?.classList.add("pending");

  async function send() {
    updateMoveNumber(fields);
    const answer = await request(url, form.method, fields);
    source?.classList.remove("pending");
    handleAnswer(answer, form, source);
  }
  queue = queue.then(send).catch(reportError);
}

/**
 * Gives a move the page's current move number, since the moves ahead of it in the queue have used up the old one.
 * @param {URLSearchParams} fields
 */
function updateMoveNumber(fields) {
  const number = document.querySelector('input[name="move"]')?.getAttribute("value");
  if (fields.has("move") && number) fields.set("move", number);
}

/**
 * @param {Answer | undefined} answer Nothing if the request failed.
 * @param {HTMLFormElement} form
 * @param {Element | null} source The button that was pressed, or the field that was changed.
 */
function handleAnswer(answer, form, source) {
  // Only a page marked data-enhance can be shown in place.
  if (answer && !answer.page.querySelector("main[data-enhance]")) {
    location.assign(answer.url);
    return;
  }

  const notice = answer?.page.querySelector("#notice p");
  const isRefused = !answer || notice?.matches(".fault");
  if (isRefused) document.dispatchEvent(new Event("parlour:refused"));
  else form.closest("dialog")?.hidePopover();

  if (answer) {
    history.replaceState(null, "", answer.url);
    show(answer.page);
    notify(notice?.textContent ?? "", notice?.className ?? "");
  }

  // A field must not go on showing a value that the server did not take.
  const mayBeRejected = !answer || notice;
  if (mayBeRejected && source?.matches("select, input")) resetValue(source);
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const { target: form, submitter } = event;
  const question = submitter?.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    return;
  }

  if (!(form instanceof HTMLFormElement)) return;
  const isEnhanced = form.closest("[data-enhance]");
  const hasOptedOut = (submitter ?? form).closest("[data-plain]");
  if (!isEnhanced || hasOptedOut) return;
  event.preventDefault();

  const isTextEntry = form.matches(".entry");
  if (isTextEntry) {
    enqueue(form, fieldsOf(form, submitter), null);
    // Empty the box now, so that the next word can be typed before the server has answered.
    form.reset();
  } else if (!submitter?.matches(".pending")) {
    enqueue(form, fieldsOf(form, submitter), submitter);
  }
}

/**
 * Sends a field of an "on-change" form as soon as it changes.
 * @param {Event} event
 */
function onChange({ target: field }) {
  const isField = field instanceof HTMLSelectElement || field instanceof HTMLInputElement;
  if (!isField) return;
  const form = field.form;
  if (!form?.matches(".on-change")) return;
  if (!field.reportValidity()) return;

  if (form.method === "get") {
    enqueue(form, fieldsOf(form), field);
    return;
  }
  // Post only the changed field: the others' old values could undo a change that is still on its way.
  const isCheckbox = field instanceof HTMLInputElement && field.type === "checkbox";
  const value = isCheckbox ? String(field.checked) : field.value;
  enqueue(form, new URLSearchParams({ [field.name]: value }), field);
}

document.addEventListener("submit", onSubmit);
document.addEventListener("change", onChange);
