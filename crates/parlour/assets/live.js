// Keeps a room's page up to date: over a websocket where one gets through, and by long polling where not.

import { backOnline, notify, parse, sentence, show, wait } from "./forms.js";

/** How long a new socket has to deliver its first message. */
const CONNECT_TIMEOUT_MS = 4000;
/** The server sends something at least every 25 seconds, so a connection that is quiet for this long is dead. */
const IDLE_TIMEOUT_MS = 35000;
const POLLS_BEFORE_RETRYING_SOCKET = 50;
const RECONNECT_MIN_MS = 200;
const RECONNECT_JITTER_MS = 800;

let isFollowing = false;
/** Ends the current socket or poll, after which `followRoom` connects again. */
let disconnect = () => {};

/** The path under which the room's updates are served, if the page has any to follow. */
function feedPath() {
  return document.querySelector("main")?.dataset.live;
}

/** The version of the room that the page shows. */
function shownVersion() {
  return document.querySelector("main")?.dataset.version;
}

/**
 * Shows updates from a websocket until it fails, and says whether it ever delivered a message.
 * @param {string} feed
 * @returns {Promise<boolean>}
 */
function followBySocket(feed) {
  return new Promise((resolve) => {
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}${feed}/live`);
    let hasWorked = false;
    let timeout = setTimeout(close, CONNECT_TIMEOUT_MS);

    function close() {
      clearTimeout(timeout);
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
      resolve(hasWorked);
    }

    /** @param {MessageEvent<string>} event */
    function onMessage({ data }) {
      hasWorked = true;
      clearTimeout(timeout);
      timeout = setTimeout(close, IDLE_TIMEOUT_MS);
      backOnline();
      // An empty message only shows that the connection is alive.
      if (data) show(parse(data));
    }

    socket.onmessage = onMessage;
    socket.onclose = close;
    disconnect = close;
  });
}

/**
 * Shows updates by long polling, until a poll fails or it is time to try a socket again.
 * @param {string} feed
 */
async function followByPolling(feed) {
  for (let count = 0; count < POLLS_BEFORE_RETRYING_SOCKET && feedPath(); count++) {
    const controller = new AbortController();
    disconnect = () => controller.abort();
    const timeout = setTimeout(disconnect, IDLE_TIMEOUT_MS);
    // A poll after version 0 is answered at once, so the first one clears "Reconnecting…" without waiting for a move.
    const after = count === 0 ? 0 : shownVersion();
    try {
      const response = await fetch(`${feed}/poll?after=${after}`, { signal: controller.signal });
      if (response.status === 404) {
        // The room is gone, and the reloaded page will say so.
        location.reload();
        return;
      }
      if (!response.ok) throw new Error(response.statusText);
      show(parse(await response.text()));
      backOnline();
    } catch {
      if (!controller.signal.aborted) notify(sentence("reconnecting"), "waiting");
      return;
    } finally {
      clearTimeout(timeout);
    }
  }
}

/** Stays connected for as long as the page has a feed. Does nothing if it is already running. */
async function followRoom() {
  if (isFollowing) return;
  isFollowing = true;
  for (let feed = feedPath(); feed; feed = feedPath()) {
    const hasSocketWorked = await followBySocket(feed);
    if (!hasSocketWorked) await followByPolling(feed);
    // The delay is random, so that a whole class does not reconnect at once after a restart.
    await wait(RECONNECT_MIN_MS + Math.random() * RECONNECT_JITTER_MS);
  }
  isFollowing = false;
}

/** A phone that wakes up often holds a socket that looks open but is dead. */
function reconnectIfVisible() {
  if (!document.hidden) disconnect();
}

document.addEventListener("visibilitychange", reconnectIfVisible);
addEventListener("online", () => disconnect());
addEventListener("offline", () => disconnect());
// A page has no feed until the player joins, so look for one again after each update.
document.addEventListener("parlour:update", followRoom);
followRoom();
