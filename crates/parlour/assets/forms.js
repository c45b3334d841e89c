// Sends a page's forms without leaving it, one after another, and shows what comes back.

import { morph, resetValue } from "./morph.js";

const RETRY_MS = 1500;
let queue = Promise.resolve();
let noticeTimer = 0;

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} html */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * Shows a message for long enough to read it. One of kind "waiting" stays until it is replaced.
 * @param {string} message
 * @param {string} kind
 */
export function notify(message, kind) {
  const area = document.querySelector("#notice");
  if (kind === "waiting" && area?.querySelector(".waiting")) return;
  clearTimeout(noticeTimer);
  area?.replaceChildren(
    ...(message ? [Object.assign(document.createElement("p"), { className: kind, textContent: message })] : []),
  );
  if (message && kind !== "waiting") noticeTimer = setTimeout(() => notify("", ""), 3000 + 60 * message.length);
}

export function backOnline() {
  document.querySelector("#notice .waiting")?.remove();
}

/**
 * Makes the page's `main` match the one in `page`, and tells the games' scripts.
 * @param {Document} page
 */
export function show(page) {
  const [main, next] = [document.querySelector("main"), page.querySelector("main")];
  // In a live room, the answer to a form can be overtaken by a newer update.
  if (!main || !next || (main.dataset.live && Number(next.dataset.version) < Number(main.dataset.version))) return;
  const focused = document.activeElement;
  const isNewScene = main.dataset.scene !== next.dataset.scene;
  morph(main, next);
  // The button that starts a round can be a long way below its board.
  if (isNewScene) scrollTo(0, 0);
  if (focused && !focused.isConnected) {
    const landing = main.querySelector(".verdict h2") ?? Object.assign(main, { tabIndex: -1 });
    if (landing instanceof HTMLElement) landing.focus({ preventScroll: true });
  }
  document.dispatchEvent(new Event("parlour:update"));
}

/**
 * Sends a request. One that carries a move's number is harmless to repeat, so it is tried until it gets through.
 * @param {URL} url
 * @param {string} method
 * @param {URLSearchParams} fields
 * @returns {Promise<{page: Document, url: string} | undefined>}
 */
export async function request(url, method, fields) {
  if (method === "get") url.search = fields.toString();
  for (;;) {
    const answer = await fetch(url, {
      method,
      body: method === "get" ? null : fields,
      signal: AbortSignal.timeout(15000),
    })
      .then(async (response) => ({ response, page: parse(await response.text()) }))
      .catch(() => undefined);
    if (answer?.response.ok) {
      backOnline();
      return { page: answer.page, url: answer.response.url };
    }
    const reason = answer?.page.querySelector("#failure")?.textContent;
    const mayPass = !answer || answer.response.status >= 500 || answer.response.status === 429;
    if (!mayPass || !fields.get("move")) {
      notify(reason ?? "The server cannot be reached. Check your connection, and try again.", "fault");
      return undefined;
    }
    notify(reason ?? "Offline. Your move will be sent as soon as the connection is back.", "waiting");
    await wait(RETRY_MS);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 * @param {Element | null} source The button that was pressed, or the field that was changed.
 */
function send(form, fields, source) {
  const url = new URL(form.getAttribute("action") ?? "", location.href);
  source?.classList.add("pending");
  queue = queue
    .then(async () => {
      // Moves that waited their turn are numbered when they go.
      const number = document.querySelector('input[name="move"]')?.getAttribute("value");
      if (fields.has("move") && number) fields.set("move", number);
      const answer = await request(url, form.method, fields);
      source?.classList.remove("pending");
      const notice = answer?.page.querySelector("#notice p");
      if (answer && !answer.page.querySelector("main[data-enhance]")) return location.assign(answer.url);
      if (!answer || notice?.matches(".fault")) document.dispatchEvent(new Event("parlour:refused"));
      else form.closest("dialog")?.hidePopover();
      if (answer) {
        history.replaceState(null, "", answer.url);
        show(answer.page);
        notify(notice?.textContent ?? "", notice?.className ?? "");
      }
      if (source?.matches("select, input") && (!answer || notice)) resetValue(source);
    })
    .catch(reportError);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
export function fieldsOf(form, submitter) {
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (submitter instanceof HTMLButtonElement && submitter.name) fields.set(submitter.name, submitter.value);
  return fields;
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const question = submitter?.dataset.confirm;
  if (question && !confirm(question)) return event.preventDefault();
  if (
    !(form instanceof HTMLFormElement) ||
    !form.closest("[data-enhance]") ||
    (submitter ?? form).closest("[data-plain]")
  )
    return;
  event.preventDefault();
  const isTyped = form.matches(".entry");
  if (submitter?.matches(".pending") && !isTyped) return;
  send(form, fieldsOf(form, submitter), isTyped ? null : submitter);
  // The box is ready for the next word before the server has answered.
  if (isTyped) form.reset();
});

document.addEventListener("change", ({ target: field }) => {
  if (!(field instanceof HTMLSelectElement || field instanceof HTMLInputElement) || !field.form?.matches(".on-change"))
    return;
  if (!field.reportValidity()) return;
  const value = field instanceof HTMLInputElement && field.type === "checkbox" ? String(field.checked) : field.value;
  // A change sends only itself, so that it cannot undo another that is on its way.
  send(
    field.form,
    field.form.method === "get" ? fieldsOf(field.form) : new URLSearchParams({ [field.name]: value }),
    field,
  );
});
