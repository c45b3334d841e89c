// The console page: sends each typed line and keeps a transcript. Without this script, it shows one screen at a time.

import { fieldsOf } from "./forms.js";
import { morph } from "./morph.js";
import { newSender, parse, request, wait, waitToRetry } from "./network.js";
import { notify, sentence, setWaiting } from "./notices.js";

/** How many screens and echoed lines the transcript keeps. */
const MAX_TRANSCRIPT_ENTRIES = 60;
/** The pause after a failed poll, and between checks for a room while the player is in none. */
const POLL_PAUSE_MS = 500;
/** The server answers a poll within 25 seconds. */
const POLL_TIMEOUT_MS = 35000;

const transcript = /** @type {HTMLElement} */ (document.querySelector("#transcript"));
const promptForm = /** @type {HTMLFormElement} */ (document.querySelector("#prompt"));
const input = /** @type {HTMLInputElement} */ (document.querySelector("#line"));

/** Lines are sent one at a time, in the order typed. This settles when the last has been answered. */
let queue = Promise.resolve();
const numberLine = newSender();

/**
 * Adds the screen in `page` to the transcript, and takes over its prompt.
 * @param {Document} page
 */
function appendScreen(page) {
  const screen = page.querySelector(".screen");
  const nextPrompt = page.querySelector("#prompt");
  if (!screen || !nextPrompt) return;

  transcript.append(screen);
  while (transcript.childElementCount > MAX_TRANSCRIPT_ENTRIES) transcript.firstElementChild?.remove();
  morph(promptForm, nextPrompt);
  history.replaceState(null, "", promptForm.action);
  transcript.scrollTop = transcript.scrollHeight;
}

/**
 * Adds what the player typed to the transcript, with the secret word of a `/set` command masked.
 * @param {string} typed
 */
function appendEcho(typed) {
  const label = promptForm.querySelector("label")?.textContent;
  const masked = typed.replace(/^(\/set) .*/i, "$1 ••••");
  const echo = document.createElement("p");
  echo.className = "echo";
  echo.textContent = `${label} ${masked}`;
  transcript.append(echo);
}

/**
 * Sends a line until it gets through.
 * @param {string} typed
 * @param {string[][]} seen The fields that say what it was typed on.
 */
async function sendLine(typed, seen) {
  const url = promptForm.action;
  const fields = fieldsOf(promptForm);
  fields.set("line", typed);
  for (const [name, value] of seen) fields.set(name, value);
  numberLine(fields);
  appendEcho(typed);

  let result = await request(url, { fields });
  while (!result.isOk && result.isTemporary) {
    setWaiting("moves", result.reason ?? sentence("offline"));
    await waitToRetry();
    result = await request(url, { fields });
  }
  setWaiting("moves");
  if (result.isOk) appendScreen(parse(result.text));
  else notify(result.reason ?? sentence("unreachable"), "fault");
}

/** @param {Event} event */
function onSubmit(event) {
  event.preventDefault();
  const typed = input.value;
  input.value = "";
  input.focus();
  // In a room, a line is meant for the round and the word on the screen. Alone, a player may type ahead.
  const seen = [...fieldsOf(promptForm)].filter(([name]) => promptForm.dataset.version && /^(round|word)$/.test(name));
  queue = queue.then(() => sendLine(typed, seen));
}

/** Masks the word that a player sets for the others, while it is typed. */
function maskSecretWord() {
  const isSettingWord = /^\/set /i.test(input.value);
  input.type = isSettingWord ? "password" : "text";
}

/**
 * Waits for a room to move on from `version`. Outside a room, or if the request fails, the page is empty.
 * @param {string} roomUrl
 * @param {string | undefined} version
 * @returns {Promise<{isOk: boolean, page: Document}>}
 */
async function pollRoom(roomUrl, version) {
  const result = version ? await request(`${roomUrl}&after=${version}`, { timeoutMs: POLL_TIMEOUT_MS }) : undefined;
  // The room is gone, and the reloaded page will say so.
  if (result?.isOk === false && result.status === 404) location.reload();
  return { isOk: Boolean(result?.isOk), page: parse(result?.isOk ? result.text : "") };
}

/** In a room, redraws the last screen when other people move. */
async function followRoom() {
  for (;;) {
    const roomUrl = promptForm.action;
    const { isOk, page } = await pollRoom(roomUrl, promptForm.dataset.version);
    // The answer to the player's own line may bring the same screen, or leave the room, so it goes first.
    await queue;

    const polledVersion = Number(page.querySelector("#prompt")?.getAttribute("data-version"));
    const isSameRoom = promptForm.action === roomUrl;
    const isNewer = polledVersion > Number(promptForm.dataset.version);
    if (isSameRoom && isNewer) {
      const lastEntry = transcript.lastElementChild;
      if (lastEntry?.matches(".screen")) lastEntry.remove();
      appendScreen(page);
    }
    if (!isOk) await wait(POLL_PAUSE_MS);
  }
}

promptForm.addEventListener("submit", onSubmit);
input.addEventListener("input", maskSecretWord);
followRoom();
