// What any page may need: forms, notices, copying, printing and the countdown.

import { notify } from "./forms.js";

/**
 * The clipboard API does not exist on plain HTTP at a LAN address, but the old way works everywhere.
 * @param {HTMLElement} source
 */
function copy(source) {
  if (source instanceof HTMLInputElement) source.select();
  else getSelection()?.selectAllChildren(source);
  const isCopied = document.execCommand("copy");
  notify(isCopied ? "Copied." : "It is selected: copy it with your keyboard or menu.", "done");
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const source = document.getElementById(target.closest("[data-copy]")?.getAttribute("data-copy") ?? "");
  if (source) copy(source);
  if (target.closest("[data-print]")) print();
});

let deadline = 0;

// The server says how long is left, and a monotonic clock counts it down: the phone's time of day plays no part.
function readClock() {
  deadline = performance.now() + Number(document.querySelector("#clock")?.getAttribute("data-left"));
  tick();
}

function tick() {
  const clock = document.querySelector("#clock");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.classList.toggle("urgent", left <= 5);
}

document.addEventListener("parlour:update", readClock);
readClock();
setInterval(tick, 200);

const notice = document.querySelector("#notice p");
if (notice) notify(notice.textContent ?? "", notice.className);

// Safari shows :active under a finger only if something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });

// The back button can bring a page back from memory as it was, with a game that has moved on.
addEventListener(
  "pageshow",
  (event) => event.persisted && document.querySelector("[data-version]") && location.reload(),
);
