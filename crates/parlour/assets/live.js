// Keeps a room's page up to date: over a websocket where one gets through, and by long polling where not.

import { backOnline, notify, parse, show, wait } from "./forms.js";

const OPENING_MS = 4000;
/** The server speaks at least every 25 seconds. */
const SILENCE_MS = 35000;
const POLLS_BEFORE_RETRYING_SOCKET = 50;

const main = () => document.querySelector("main");
let isFollowing = false;
let hangUp = () => {};

/**
 * Listens until the socket fails, and says whether it ever worked.
 * @param {string} feed
 * @returns {Promise<boolean>}
 */
function listen(feed) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${feed}/live`);
    let hasWorked = false;
    let watchdog = 0;
    const close = () => {
      clearTimeout(watchdog);
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve(hasWorked);
    };
    hangUp = socket.onclose = close;
    watchdog = setTimeout(close, OPENING_MS);
    socket.onmessage = ({ data }) => {
      hasWorked = true;
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE_MS);
      backOnline();
      if (data) show(parse(data));
    };
  });
}

/**
 * Polls for a while, or until that fails too.
 * @param {string} feed
 */
async function poll(feed) {
  for (let count = 0; count < POLLS_BEFORE_RETRYING_SOCKET && main()?.dataset.live; count++) {
    const line = new AbortController();
    hangUp = () => line.abort();
    const watchdog = setTimeout(hangUp, SILENCE_MS);
    try {
      // The first asks for the room as it is, so that being back online shows at once.
      const response = await fetch(`${feed}/poll?after=${count ? main()?.dataset.version : 0}`, {
        signal: line.signal,
      });
      if (response.status === 404) return location.reload();
      if (!response.ok) throw new Error(response.statusText);
      show(parse(await response.text()));
      backOnline();
    } catch {
      if (!line.signal.aborted) notify("Reconnecting… Your seat is safe.", "waiting");
      return;
    } finally {
      clearTimeout(watchdog);
    }
  }
}

async function follow() {
  if (isFollowing) return;
  isFollowing = true;
  for (let feed; (feed = main()?.dataset.live);) {
    if (!(await listen(feed))) await poll(feed);
    // At random, so that a whole class does not knock at once after a restart.
    await wait(200 + Math.random() * 800);
  }
  isFollowing = false;
}

// A phone that wakes up often holds a socket that looks open and is dead.
document.addEventListener("visibilitychange", () => document.hidden || hangUp());
addEventListener("online", () => hangUp());
addEventListener("offline", () => hangUp());
// The page gains its feed when the player joins.
document.addEventListener("parlour:update", follow);
follow();
