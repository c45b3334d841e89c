// A player who knows a list of words and nothing of any game, and who uses only what is on the screen.

/**
 * Runs in the page. Makes one move if the screen offers one, waits for its answer, and says what it pressed.
 * It fumbles so many times at the start of a round, so that scores differ.
 */
export async function move({ clues, fumbles }) {
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const isUsable = (control) => !control.matches(":disabled, [aria-disabled=true]") && control.offsetWidth > 0;
  const game = document.querySelector("#game");
  for (const cover of all("#game details.cover")) cover.open = true;
  const controls = game ? all("form[data-verb] :is(button, input)", game).filter(isUsable) : [];
  if (controls.length === 0 || game.querySelector(".turn:not(.mine)")) return undefined;

  const box = controls.find((control) => control.matches("input"));
  const clue = game.querySelector(".clue, .shown, [name=go][aria-pressed=true]")?.textContent;
  const { gameId } = document.querySelector("main").dataset;
  window.memory ??= new Map();
  const recall = (key) => window.memory.get(key) ?? window.memory.set(key, new Set()).get(key);
  const tried = recall([gameId, clue, box?.placeholder].join());
  const fumbled = recall(gameId.match(/round=\d+/)[0]);

  /** A big screen does not scroll. */
  function reach(control) {
    if (!document.querySelector(".projected")) control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { clientX: x + width / 2, clientY: y + height / 2 };
    const layers = document.elementsFromPoint(point.clientX, point.clientY);
    if (!layers.includes(control)) throw new Error(`Out of reach: ${control.outerHTML}`);
    return point;
  }
  const press = (button) => () => (reach(button), button.click());
  const type = (word) => () => {
    reach(box);
    box.value = word;
    press(box.form.querySelector(".primary"))();
  };

  const cells = all("[role=gridcell]", game);
  const columns = all("[role=gridcell]", game.querySelector("[role=row]") ?? game).length;
  const touches = (a, b) =>
    Math.abs((a % columns) - (b % columns)) < 2 && Math.abs(~~(a / columns) - ~~(b / columns)) < 2;
  function pathOf(word, path = []) {
    if (path.length === word.length) return path;
    for (const [cell, { textContent }] of cells.entries()) {
      const fits = textContent.toLowerCase() === word[path.length] && !path.includes(cell);
      const whole = fits && (path.length === 0 || touches(path.at(-1), cell)) && pathOf(word, [...path, cell]);
      if (whole) return whole;
    }
  }
  const trace = (path) => () => {
    game.querySelector("[data-clear]").click();
    for (const cell of path.map((index) => cells[index])) {
      const event = { ...reach(cell), bubbles: true };
      for (const name of ["pointerdown", "pointerup"]) cell.dispatchEvent(new PointerEvent(name, event));
    }
    game.querySelector("[data-enter]")?.click();
  };

  const onRack = all(".rack button", game).map((tile) => tile.dataset.letter);
  const fitsRack = (word) => [...word].sort().join() === onRack.toSorted().join();
  const words = Object.keys(clues);
  // Players who must describe a word have agreed to spell it backwards.
  const backwards = (word) => [...word].reverse().join("");
  const isDescribed = (word) => game.textContent.includes(backwards(word));
  const likely = words.filter((word) => clues[word] === clue || fitsRack(word) || isDescribed(word));
  const ownLetters = () => String.fromCharCode(...[0, 1, 2].map(() => 97 + Math.random() * 26));
  const toType = box?.name === "clue" ? likely.map((word) => backwards(word) + ownLetters()) : likely;
  const found = all("s", game).map((word) => word.textContent.toLowerCase());
  const untraced = words.filter((word) => cells.length > 0 && !found.includes(word) && pathOf(word));
  const buttons = controls.filter((control) => control.matches("button") && !control.form.matches(".entry"));
  const named = (button) => [button.form.dataset.verb + button.value, press(button)];
  const [plain, final] = [false, true].map((asks) => buttons.filter((button) => "confirm" in button.dataset === asks));

  // A right choice, a new word and a test that is ready to hand in are always worth a press.
  const answers = [...likely, clues[clue]];
  const isSure = (button) =>
    button.matches("[data-verb=know] *, .go-on .primary") ||
    (button.name === "choose" && answers.includes(button.querySelector("bdi").textContent));
  const sure = buttons.findLast(isSure);

  let choices = [
    ...(sure ? [[`sure ${tried.size}`, press(sure)]] : []),
    ...(box ? (toType.length > 0 ? toType : words).map((word) => [word, type(word)]) : []),
    ...untraced.map((word) => [word, trace(pathOf(word))]),
    ...(box || cells.length > 0 ? [...final, ...plain] : plain).map(named),
  ];
  // A teammate may have the answer.
  if (!sure && game.querySelector(".track, .crews") && fumbled.size >= fumbles) return undefined;
  if (fumbled.size < fumbles && plain.length > 0) {
    fumbled.add(fumbled.size);
    choices = [...plain.map(named), ...choices];
  }
  const [name, act] = choices.find(([name]) => !tried.has(name)) ?? choices[tried.size % choices.length];
  tried.add(tried.has(name) ? tried.size : name);
  act();
  while (sessionStorage.length > 0) {
    await new Promise((resolve) => document.addEventListener("parlour:outbox", resolve, { once: true }));
  }
  return name;
}
