// Sends forms one after another, and shows what comes back.
//
// Each says which round it was made on and has a serial, so the server does it once or refuses it. That makes it safe
// to try again for as long as it takes. A move waits out a lost connection, a pause and a reload.
//
// Events on `document`: "parlour:outbox" when what is waiting changes, and "parlour:refused" when a form is refused.

import { closeDialog } from "./dialogs.js";
import { newSender, parse, request, waitToRetry } from "./network.js";
import { dismissIfShownBefore, notify, sentence, setWaiting } from "./notices.js";
import { show } from "./updates.js";

/** A command such as Skip would be a surprise if it arrived much later than this. */
const MAX_COMMAND_AGE_MS = 10000;
const SLOW_MS = 2000;

/**
 * @typedef {object} Item
 * @property {string} url
 * @property {string} [fields] Encoded. Without them, it only fetches `url`.
 * @property {boolean} isMove
 * @property {string} control Names the button that was pressed, or the field that was changed.
 * @property {number} madeAt
 * @property {() => void} [onRefused]
 * @property {() => string | undefined} [findUrl] For a change of setting, which is meant for whatever game the change
 *   before it has dealt.
 */

/**
 * What the server says of a form: the page to show next, and a message, which has a code if it is a refusal.
 * @typedef {{location?: string, notice?: {text: string, fault: string | null} | null}} Outcome
 */

// Commands overtake moves that wait for a pause to end, so each kind has a count of its own.
const numberMove = newSender();
const numberCommand = newSender();

const storageKey = () => `parlour-moves ${location.pathname}`;
/** @type {Item[]} */
let items = load();
let savedUnder = storageKey();
let isSending = false;
let wasRefusedForPause = false;

/** @returns {Item[]} */
function load() {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey()) ?? "[]");
  } catch {
    return [];
  }
}

function save() {
  const moves = items.filter((item) => item.isMove);
  try {
    sessionStorage.removeItem(savedUnder);
    savedUnder = storageKey();
    if (moves.length > 0) sessionStorage.setItem(savedUnder, JSON.stringify(moves));
  } catch {
    // A browser that allows no storage still plays. Only a reload loses what is waiting.
  }
  document.dispatchEvent(new Event("parlour:outbox"));
}

/** @param {Item} item */
function remove(item) {
  items = items.filter((other) => other !== item);
  save();
}

/** The controls whose forms have not been answered yet, each with the address that it was sent to. */
export const waitingItems = () => items.map(({ control, url }) => ({ control, url }));

/** @param {Omit<Item, "madeAt" | "fields"> & {fields?: URLSearchParams}} form */
export function send({ fields, ...form }) {
  if (fields) (form.isMove ? numberMove : numberCommand)(fields);
  items.push({ ...form, fields: fields?.toString(), madeAt: Date.now() });
  save();
  sendAll();
}

const isPaused = () => wasRefusedForPause && document.querySelector("main[data-paused]") !== null;
const nextItem = () => items.find((item) => !(item.isMove && isPaused()));

async function sendAll() {
  if (isSending) return;
  isSending = true;
  try {
    for (let item = nextItem(); item; item = nextItem()) await deliver(item);
  } finally {
    isSending = false;
    setWaiting("moves", items.length > 0 ? sentence("paused") : undefined);
  }
}

/** @param {Item} item */
async function deliver(item) {
  const outcome = await post(item);
  if (!outcome) return;
  if (item.isMove) wasRefusedForPause = outcome.notice?.fault === "paused";
  const page = outcome.location ? await fetchPage(item, outcome) : undefined;
  if (item.isMove && wasRefusedForPause) {
    if (page) show(page);
    else await waitToRetry();
    return;
  }
  finish(item, outcome, page);
}

/**
 * Makes one attempt. It gives nothing if the item is to be tried again.
 * @param {Item} item
 * @returns {Promise<Outcome | undefined>}
 */
async function post(item) {
  if (item.fields === undefined) return { location: item.url };
  const slow = setTimeout(() => item.isMove && setWaiting("moves", sentence("sending")), SLOW_MS);
  const result = await request(item.url, { fields: new URLSearchParams(item.fields) });
  clearTimeout(slow);

  const outcome = result.isOk ? readOutcome(result.text) : undefined;
  if (outcome) return outcome;
  const reason = result.isOk ? undefined : result.reason;
  if (!result.isOk && !result.isTemporary) return refusal(reason);

  for (const waiting of items.filter(hasExpired)) finish(waiting, refusal(reason));
  if (items.length > 0) {
    setWaiting("moves", reason ?? sentence(item.isMove ? "offline" : "reconnecting"));
    await waitToRetry();
  }
  return undefined;
}

/**
 * A network that wants its user to sign in answers with a page of its own, which is no outcome.
 * @param {string} text
 * @returns {Outcome | undefined}
 */
function readOutcome(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {Item} item */
const hasExpired = (item) => !item.isMove && Date.now() - item.madeAt > MAX_COMMAND_AGE_MS;

/**
 * @param {string | undefined} reason
 * @returns {Outcome}
 */
const refusal = (reason) => ({ notice: { text: reason ?? sentence("unreachable"), fault: "failed" } });

/**
 * Fetches the page that follows an outcome. If it cannot be had, the outcome is made to say why.
 * @param {Item} item
 * @param {Outcome} outcome
 */
async function fetchPage(item, outcome) {
  for (;;) {
    const result = await request(outcome.location ?? "");
    if (result.isOk) {
      outcome.location = result.url;
      return parse(result.text);
    }
    const isOnlyALook = item.fields === undefined;
    if (!result.isTemporary || isOnlyALook) {
      outcome.notice = refusal(result.reason).notice;
      return undefined;
    }
    setWaiting("moves", result.reason ?? sentence("reconnecting"));
    await waitToRetry();
  }
}

/**
 * @param {Item} item
 * @param {Outcome} outcome
 * @param {Document} [page]
 */
function finish(item, { location: url, notice }, page) {
  // Only a page marked data-enhance can be shown in place. Any other means that this game has gone.
  if (url && page && !page.querySelector("main[data-enhance]")) {
    items = [];
    save();
    location.assign(url);
    return;
  }

  if (page) history.replaceState(null, "", url);
  remove(item);
  setWaiting("moves");
  const isRefused = Boolean(notice?.fault);
  if (isRefused) document.dispatchEvent(new Event("parlour:refused"));
  else if (!item.isMove) closeDialog();
  if (page) show(page);
  if (notice) notify(notice.text, isRefused ? "fault" : "done");
  else dismissIfShownBefore(item.madeAt);

  if (isRefused) item.onRefused?.();
  else if (item.findUrl) followOwnChange(item.url);
}

/** @param {string} oldUrl */
function followOwnChange(oldUrl) {
  for (const item of items.filter(({ url }) => url === oldUrl)) item.url = item.findUrl?.() ?? item.url;
}

document.addEventListener("parlour:update", sendAll);
sendAll();
