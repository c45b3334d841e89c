// Keeps one gesture from acting twice, or on a control that the player never saw.
//
// After a tap, an invisible shield lies for a moment over what was tapped, and over any control that an update puts
// under the finger. Taps elsewhere go through, so fast play is not slowed. A button marked data-repeats has no shield.
//
// It also fires "parlour:key" on `document` for each key that is meant for the game, with the key's event as `detail`.

/** The two taps of a double tap are closer together than this. */
const DOUBLE_TAP_MS = 450;
/** An update that comes later than this after a tap is no longer a surprise. */
const SURPRISE_MS = 1500;
/** A touch becomes a click a little after it lifts, or never. */
const CLICK_DELAY_MS = 300;

/**
 * The latest press.
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {Element | null} control What it is meant for. A button that awaits its answer is not meant again.
 * @property {number} liftedAt `Infinity` while it is down.
 * @property {boolean} hasClicked
 */

/** @type {Press | undefined} */
let press;
/** @type {{control: Element, at: number} | undefined} */
let lastKeyPress;
let shieldTimer = 0;

const shield = document.createElement("div");
shield.className = "shield";
// A press on it must not take the focus either.
shield.addEventListener("mousedown", (event) => event.preventDefault());

/** @param {EventTarget | null} target */
const controlAt = (target) =>
  target instanceof Element ? target.closest("button:not([data-repeats]), a.btn, summary") : null;

/** @param {Element} control */
function raiseShield(control) {
  const { left, top, width, height } = control.getBoundingClientRect();
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  document.body.append(shield);
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(lowerShield, DOUBLE_TAP_MS);
}

/** Not from under a finger, which would then lift on what lies beneath. */
function lowerShield() {
  if (press && isUnfinished(press)) shieldTimer = setTimeout(lowerShield, 50);
  else shield.remove();
}

/** @param {Press} press */
const isUnfinished = (press) => !press.hasClicked && performance.now() - press.liftedAt < CLICK_DELAY_MS;

/** @param {PointerEvent} event */
function onPointerDown({ clientX: x, clientY: y, target }) {
  const control = controlAt(target);
  press = { x, y, control: control?.matches(".pending") ? null : control, liftedAt: Infinity, hasClicked: false };
}

function onPointerUp() {
  if (press) press.liftedAt = performance.now();
}

function onUpdate() {
  if (!press || performance.now() - press.liftedAt > SURPRISE_MS) return;
  const beneath = document.elementsFromPoint(press.x, press.y).find((element) => element !== shield);
  const control = controlAt(beneath ?? null);
  const isBeingPressed = isUnfinished(press) && control === press.control;
  if (control && !isBeingPressed) raiseShield(control);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!event.isTrusted) return;
  const control = controlAt(event.target);
  const isByPointer = event.detail > 0;
  if (isByPointer) {
    if (press) press.hasClicked = true;
    if (control) raiseShield(control);
  } else if (control && control === document.activeElement) {
    const isRepeat = control === lastKeyPress?.control && event.timeStamp - lastKeyPress.at < DOUBLE_TAP_MS;
    lastKeyPress = { control, at: event.timeStamp };
    if (!isRepeat) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  if (!(target instanceof HTMLElement)) return;
  // Alt makes letters of its own on a Mac, and AltGr counts as Ctrl and Alt on Windows.
  const isAltGr = event.getModifierState("AltGraph");
  const isShortcut = !isAltGr && (event.ctrlKey || event.metaKey || (event.altKey && /^[a-z]$/i.test(key)));
  if (isShortcut || target.closest('input, textarea, [role="dialog"]')) return;

  if (target instanceof HTMLSelectElement) {
    // A menu would jump to the entry that starts with the letter, and so deal a new game.
    const isLetterForGame = /^\p{L}$/u.test(key) && target.closest(".toolbar") && document.querySelector("#game");
    if (!isLetterForGame) return;
    target.blur();
  }
  document.dispatchEvent(new CustomEvent("parlour:key", { detail: event }));
}

/** A tap can lead to another page, whose boot.js then shields the same spot. */
function onLeave() {
  const sinceTap = press ? performance.now() - press.liftedAt : Infinity;
  if (!press || !(sinceTap >= 0 && sinceTap < DOUBLE_TAP_MS)) return;
  try {
    sessionStorage.setItem("parlour-tap", `${press.x} ${press.y} ${Date.now() + DOUBLE_TAP_MS - sinceTap}`);
  } catch {
    // Without storage, the next page is merely unguarded.
  }
}

addEventListener("pagehide", onLeave);
document.addEventListener("pointerdown", onPointerDown, true);
document.addEventListener("pointerup", onPointerUp, true);
document.addEventListener("pointercancel", onPointerUp, true);
document.addEventListener("click", onClick, true);
document.addEventListener("keydown", onKeyDown);
document.addEventListener("parlour:update", onUpdate);
