// The console page: sends each line and keeps the transcript, where plain forms show one screen at a time.

import { fieldsOf, parse, request, wait } from "./forms.js";
import { morph } from "./morph.js";

const MOST_SCREENS = 60;
const transcript = /** @type {HTMLElement} */ (document.querySelector("#transcript"));
const prompt = /** @type {HTMLFormElement} */ (document.querySelector("#prompt"));
const line = /** @type {HTMLInputElement} */ (document.querySelector("#line"));
let queue = Promise.resolve();

/** @param {Document} page */
function print(page) {
  const [screen, nextPrompt] = [page.querySelector(".screen"), page.querySelector("#prompt")];
  if (!screen || !nextPrompt) return;
  transcript.append(screen);
  while (transcript.childElementCount > MOST_SCREENS) transcript.firstElementChild?.remove();
  morph(prompt, nextPrompt);
  history.replaceState(null, "", prompt.action);
  transcript.scrollTop = transcript.scrollHeight;
}

prompt.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = line.value;
  line.value = "";
  line.focus();
  queue = queue.then(async () => {
    const fields = fieldsOf(prompt);
    fields.set("line", typed);
    const echo = `${prompt.querySelector("label")?.textContent} ${typed.replace(/^(\/set) .*/i, "$1 ••••")}`;
    transcript.append(Object.assign(document.createElement("p"), { className: "echo", textContent: echo }));
    const answer = await request(new URL(prompt.action), "post", fields);
    if (answer) print(answer.page);
  });
});

// The word that a player sets for the others is typed masked.
line.addEventListener("input", () => (line.type = /^\/set /i.test(line.value) ? "password" : "text"));

/** In a room, other people's moves redraw the last screen. */
async function followRoom() {
  for (;;) {
    const [room, version] = [prompt.action, prompt.dataset.version];
    const response = version ? await fetch(`${room}&after=${version}`).catch(() => undefined) : undefined;
    const page = parse(response?.ok ? await response.text().catch(() => "") : "");
    await queue;
    const latest = Number(page.querySelector("#prompt")?.getAttribute("data-version"));
    if (prompt.action === room && latest > Number(prompt.dataset.version)) {
      if (transcript.lastElementChild?.matches(".screen")) transcript.lastElementChild.remove();
      print(page);
    }
    if (!response?.ok) await wait(500);
  }
}

followRoom();
