// Keeps what has been typed in a page's forms, when it is refused, when another is sent and when the language is changed.
//
// It is stored for this tab, and only until the next page that is not the menu of languages.

import { fieldsOf } from "./forms.js";

const KEY = "parlour-typed";

/**
 * @typedef {object} Typed
 * @property {string} path The page that it was typed on.
 * @property {number} [sent] The place of the form that was sent, whose fields are wanted back only if it was refused.
 * @property {Record<string, string | boolean>} values By the fields' names.
 * @property {{url: string, fields: string}} [redraw] For a page that only its own form can draw again.
 */

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const isMenu = document.querySelector(".languages") !== null;

function fieldsByName() {
  const selector =
    "form :is(input, textarea, select)[name]:not([type=hidden], [type=password], [type=file], [name=pin])";
  const fields = /** @type {Field[]} */ ([...document.querySelectorAll(selector)]);
  const nameOf = (/** @type {Field} */ field) => [
    [...document.forms].indexOf(/** @type {HTMLFormElement} */ (field.form)),
    field.name,
    isBox(field) && field.value,
  ];
  return new Map(fields.map((field) => [nameOf(field).join(), field]));
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
const isBox = (field) => ["checkbox", "radio"].includes(field.type);

/** @param {Field} field */
const valueOf = (field) => (isBox(field) ? field.checked : field.value);

/** @type {Set<EventTarget | null>} */
const edited = new Set();

/**
 * @param {Typed["sent"]} sent
 * @param {Typed["redraw"]} [redraw]
 */
function store(sent, redraw) {
  // A form that came back with a fault holds what was typed before it.
  const fields = [...fieldsByName()].filter(([, field]) => edited.has(field) || field.form?.querySelector(".fault"));
  const values = Object.fromEntries(fields.map(([name, field]) => [name, valueOf(field)]));
  if (fields.length === 0 && !redraw) return;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ path: location.pathname, sent, values, redraw }));
  } catch {
    // The browser's own Back button still leads to it.
  }
}

/** @param {Typed} typed */
function restore({ path, sent, values }) {
  if (path !== location.pathname) return;
  const wasTaken = (/** @type {string} */ name) =>
    name.startsWith(`${sent},`) && !document.querySelector("#notice .fault");
  for (const [name, field] of fieldsByName()) {
    if (!(name in values) || wasTaken(name)) continue;
    Object.assign(field, { [isBox(field) ? "checked" : "value"]: values[name] });
    field.closest("details")?.setAttribute("open", "");
    edited.add(field);
  }
}

/**
 * @param {NonNullable<Typed["redraw"]>} redraw
 * @param {string} language
 */
function drawAgain({ url, fields }, language) {
  const form = Object.assign(document.createElement("form"), { method: "post", hidden: true });
  form.action = `${url}${url.includes("?") ? "&" : "?"}lang=${language}`;
  for (const [name, value] of new URLSearchParams(`${fields}&command=check`)) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link?.matches(".globe")) {
    const form = document.querySelector("form[data-redraws]");
    const redraws = form instanceof HTMLFormElement;
    store(undefined, redraws ? { url: form.getAttribute("action") ?? "", fields: `${fieldsOf(form)}` } : undefined);
  } else if (link?.matches(".languages a") && typed?.redraw) {
    event.preventDefault();
    drawAgain(typed.redraw, link.lang);
  }
}

/** @returns {Typed | undefined} */
function take() {
  try {
    const stored = sessionStorage.getItem(KEY);
    if (!isMenu) sessionStorage.removeItem(KEY);
    return stored ? JSON.parse(stored) : undefined;
  } catch {
    // A browser that allows no storage keeps nothing.
    return undefined;
  }
}

const typed = take();
if (typed && !isMenu) restore(typed);
document.addEventListener("input", ({ target }) => edited.add(target));
document.addEventListener("click", onClick);
addEventListener("submit", ({ defaultPrevented, target }) => {
  if (!defaultPrevented) store([...document.forms].findIndex((form) => form === target));
});
