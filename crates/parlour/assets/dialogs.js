// Opens and closes dialogs, and keeps the focus inside the open one. Safari 15 has neither `dialog` nor `popover`.

/** @type {HTMLElement | null} */
let opener = null;

const openBackdrop = () => document.querySelector(".backdrop[open]");

/** @param {Element} backdrop */
function focusable(backdrop) {
  const controls = /** @type {HTMLElement[]} */ ([...backdrop.querySelectorAll("a, button, input")]);
  return controls.filter((control) => control.offsetParent !== null);
}

/** @param {HTMLElement} button */
function openDialog(button) {
  const backdrop = document.getElementById(button.dataset.opens ?? "");
  if (!backdrop) return;
  opener = button;
  backdrop.setAttribute("open", "");
  // On its field if it has one, so that the player can type at once.
  const start = focusable(backdrop).find((control) => control.matches("input")) ?? backdrop.firstElementChild;
  if (start instanceof HTMLElement) start.focus();
}

export function closeDialog() {
  const backdrop = openBackdrop();
  if (!backdrop) return;
  backdrop.removeAttribute("open");
  opener?.focus();
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (!(target instanceof Element)) return;
  const button = target.closest("[data-opens]");
  if (button instanceof HTMLElement) openDialog(button);
  else if (target.matches(".backdrop") || target.closest("[data-closes]")) closeDialog();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const backdrop = openBackdrop();
  if (!backdrop) return;
  if (event.key === "Escape") closeDialog();
  if (event.key !== "Tab") return;

  const controls = focusable(backdrop);
  if (event.shiftKey) controls.reverse();
  const current = controls.findIndex((control) => control === document.activeElement);
  controls[(current + 1) % controls.length].focus();
  event.preventDefault();
}

document.addEventListener("click", onClick);
document.addEventListener("keydown", onKeyDown);
