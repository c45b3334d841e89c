// Puts the cursor in the box, where there is a keyboard that covers nothing.

const hasMouse = matchMedia("(pointer: fine)").matches;

function focusBox() {
  const box = document.querySelector(".one-clue .entry input[type=text]");
  if (box instanceof HTMLElement && document.activeElement?.matches("body, main")) box.focus({ preventScroll: true });
}

document.addEventListener("parlour:key", focusBox);
if (hasMouse) document.addEventListener("parlour:update", focusBox);

export {};
