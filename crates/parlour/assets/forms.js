// Takes over a page's forms: asks before those that would lose work, and hands the rest to the outbox.

import { resetValue } from "./morph.js";
import { send, waitingItems } from "./outbox.js";

/** @type {HTMLButtonElement | null} Safari 15 does not say which button submitted a form. */
let lastClicked = null;

/**
 * What the browser would send for a form, including the button that submitted it.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} [button]
 */
export function fieldsOf(form, button) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  if (button?.name) fields.set(button.name, button.value);
  return fields;
}

/**
 * Read from the attribute, since a field named "action" would hide the property.
 * @param {HTMLFormElement} form
 */
const urlOf = (form) => new URL(form.getAttribute("action") ?? "", location.href);

/**
 * Names a button in a way that outlasts an update and a reload.
 * @param {HTMLButtonElement} button
 */
const nameOf = (button) => `${button.name}=${button.value}`;

/** @param {HTMLButtonElement} button */
function isWaiting(button) {
  const url = button.form && urlOf(button.form).href;
  return waitingItems().some((item) => item.url === url && item.control === nameOf(button));
}

function markWaitingButtons() {
  for (const button of document.querySelectorAll("button")) button.classList.toggle("pending", isWaiting(button));
}

/**
 * Asks the question of a button or a form, if it has one.
 * @param {Element} control
 */
function isConfirmed(control) {
  const question = control.closest("[data-confirm]")?.getAttribute("data-confirm");
  return !question || control.closest("[data-keeps-game]") !== null || confirm(question);
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 * @param {{control: string, onRefused?: () => void, findUrl?: () => string | undefined}} details
 */
function submit(form, fields, details) {
  const url = urlOf(form);
  if (form.method === "get") {
    url.search = fields.toString();
    send({ url: url.href, isMove: false, ...details });
  } else {
    send({ url: url.href, fields, isMove: form.hasAttribute("data-verb"), ...details });
  }
}

/**
 * Gives a function that puts a name or a secret word back in its box, to be corrected. A guess is quicker typed anew.
 * @param {HTMLFormElement} form
 */
function wayBackOf(form) {
  const box = form.querySelector(form.hasAttribute("data-verb") ? "input[data-keep]" : "input");
  if (!(box instanceof HTMLInputElement)) return undefined;
  const typed = box.value;
  return () => (box.value ||= typed);
}

/** @param {Event} event */
function onSubmit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  const button = lastClicked?.form === form ? lastClicked : null;
  lastClicked = null;
  if ((button && isWaiting(button)) || !isConfirmed(button ?? form)) {
    event.preventDefault();
    return;
  }
  const isEnhanced = form.closest("[data-enhance]") && !(button ?? form).closest("[data-plain]");
  if (!isEnhanced) return;

  event.preventDefault();
  const isTextEntry = form.matches(".entry");
  const control = button && !isTextEntry ? nameOf(button) : "";
  submit(form, fieldsOf(form, button), { control, onRefused: isTextEntry ? wayBackOf(form) : undefined });
  // Empty the box now, so that the next word can be typed before the server has answered.
  if (isTextEntry) form.reset();
}

/**
 * Sends a field of an "on-change" form as soon as it changes.
 * @param {Event} event
 */
function onChange({ target: field }) {
  const isField = field instanceof HTMLSelectElement || field instanceof HTMLInputElement;
  if (!isField) return;
  const form = field.form;
  if (!form?.matches(".on-change") || !field.reportValidity()) return;
  // A field must not go on showing a value that the server did not take.
  const onRefused = () => resetValue(field);
  if (!isConfirmed(field)) return onRefused();

  // Post only the changed field: the others' old values could undo a change that is still on its way.
  const isCheckbox = field instanceof HTMLInputElement && field.type === "checkbox";
  const changed = new URLSearchParams({ [field.name]: isCheckbox ? String(field.checked) : field.value });
  const fields = form.method === "get" ? fieldsOf(form) : changed;
  submit(form, fields, { control: "", onRefused, findUrl: () => (form.isConnected ? urlOf(form).href : undefined) });
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const button = target instanceof Element ? target.closest("button") : null;
  lastClicked = button?.type === "submit" ? button : null;
}

document.addEventListener("click", onClick);
document.addEventListener("submit", onSubmit);
document.addEventListener("change", onChange);
document.addEventListener("parlour:outbox", markWaitingButtons);
document.addEventListener("parlour:update", markWaitingButtons);
markWaitingButtons();
