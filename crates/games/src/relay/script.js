// Lets a digit press its choice, and keeps a tap that was meant for one question off the next.

/** A teammate's answer can change the choices under a finger that is already on its way. */
const GLANCE_MS = 400;

let question = "";
let shownAt = -Infinity;

function noteQuestion() {
  const id = document.querySelector(".relay .question")?.id ?? "";
  if (id !== question) shownAt = performance.now();
  question = id;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const isChoice = event.target instanceof Element && event.target.closest(".relay .choice");
  if (isChoice && event.isTrusted && performance.now() - shownAt < GLANCE_MS) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function onKey({ key, repeat }) {
  const choice = /^\d$/.test(key) ? document.querySelector(`.relay [aria-keyshortcuts="${key}"]`) : null;
  if (choice instanceof HTMLElement && !repeat && performance.now() - shownAt >= GLANCE_MS) choice.click();
}

document.addEventListener("click", onClick, true);
document.addEventListener("parlour:key", (event) => onKey(/** @type {CustomEvent} */ (event).detail));
document.addEventListener("parlour:update", noteQuestion);

export {};
