// Lets a physical keyboard press the keys on the screen.

document.addEventListener("keydown", (event) => {
  const isElsewhere = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (isElsewhere || event.ctrlKey || event.metaKey || event.repeat || !/^\p{L}$/u.test(event.key)) return;
  const letter = event.key.toLocaleLowerCase(
    document.querySelector("#game")?.getAttribute("data-language") ?? undefined,
  );
  const keys = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".hangman .key")]);
  // An accented letter that has no key of its own is played as its base letter.
  const key = keys.find((key) => key.value === letter) ?? keys.find((key) => key.value === letter.normalize("NFD")[0]);
  key?.click();
});
