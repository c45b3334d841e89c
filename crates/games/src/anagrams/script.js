// Lets the tiles be tapped, and shows which of them the guess has used.

const box = () => /** @type {HTMLInputElement | null} */ (document.querySelector(".anagrams #guess"));

function markUsedTiles() {
  const language = document.querySelector("#game")?.getAttribute("data-language") ?? undefined;
  const typed = [...(box()?.value ?? "").toLocaleLowerCase(language)];
  for (const tile of document.querySelectorAll(".rack button")) {
    const index = typed.indexOf(tile.getAttribute("data-letter") ?? "");
    tile.classList.toggle("used", index >= 0);
    if (index >= 0) typed.splice(index, 1);
  }
}

document.addEventListener("click", ({ target }) => {
  const guess = box();
  if (!guess || !(target instanceof Element)) return;
  const letter = target.closest(".rack button")?.getAttribute("data-letter");
  const at = letter && target.closest(".used") ? guess.value.toLowerCase().lastIndexOf(letter) : -1;
  if (at >= 0) guess.value = guess.value.slice(0, at) + guess.value.slice(at + 1);
  else if (letter) guess.value += letter;
  else if (target.closest("[data-erase]")) guess.value = [...guess.value].slice(0, -1).join("");
  markUsedTiles();
});

// Typing anywhere goes to the box. A tap on a tile does not, or a phone's keyboard would cover the tiles.
document.addEventListener("keydown", (event) => {
  const isElsewhere = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !isElsewhere) box()?.focus();
});

document.addEventListener("input", markUsedTiles);
document.addEventListener("reset", () => setTimeout(markUsedTiles));
document.addEventListener("parlour:update", markUsedTiles);
if (matchMedia("(pointer: fine)").matches) box()?.focus();
