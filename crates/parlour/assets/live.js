// Keeps a room's page up to date: over a websocket where one gets through, and by long polling where not.

import { parse, request, wait } from "./network.js";
import { notify, sentence, setWaiting } from "./notices.js";
import { show } from "./updates.js";

/** How long a new socket has to deliver its first message. */
const CONNECT_TIMEOUT_MS = 4000;
/** The server sends something at least every 25 seconds, so a connection that is quiet for this long is dead. */
const IDLE_TIMEOUT_MS = 35000;
const POLLS_BEFORE_RETRYING_SOCKET = 50;
const RECONNECT_MIN_MS = 200;
const RECONNECT_JITTER_MS = 800;

/** The path under which the room's updates are served. */
const feed = document.querySelector("main")?.dataset.live;
/** Ends the current socket or poll, after which `followRoom` connects again. */
let disconnect = () => {};

/** The version of the room that the page shows. */
function shownVersion() {
  return document.querySelector("main")?.dataset.version;
}

/**
 * Shows an update that was asked for while the page showed version `since`. An earlier one than that means that the
 * server has gone back to a backup, and the page must start afresh.
 * @param {string} html
 * @param {string | undefined} since
 */
function showUpdate(html, since) {
  const page = parse(html);
  if (Number(page.querySelector("main")?.dataset.version) < Number(since)) location.reload();
  else show(page);
}

/**
 * Shows updates from a websocket until it fails, and says whether it ever delivered a message.
 * @returns {Promise<boolean>}
 */
function followBySocket() {
  return new Promise((resolve) => {
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}${feed}/live`);
    const since = shownVersion();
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
      setWaiting("feed");
      // An empty message only shows that the connection is alive.
      if (data) showUpdate(data, since);
    }

    socket.onmessage = onMessage;
    socket.onclose = close;
    disconnect = close;
  });
}

/** Shows updates by long polling, until a poll fails or it is time to try a socket again. */
async function followByPolling() {
  for (let count = 0; count < POLLS_BEFORE_RETRYING_SOCKET; count++) {
    const controller = new AbortController();
    disconnect = () => controller.abort();
    // A poll after version 0 is answered at once, so the first one clears "Reconnecting…" without waiting for a move.
    const since = shownVersion();
    const after = count === 0 ? 0 : since;
    const result = await request(`${feed}/poll?after=${after}`, { timeoutMs: IDLE_TIMEOUT_MS, controller });
    if (!result.isOk) {
      // The room is gone or the right to see it has ended, and the reloaded page will say so.
      if ([401, 403, 404].includes(result.status)) location.reload();
      else if (!controller.signal.aborted) setWaiting("feed", sentence("reconnecting"));
      return;
    }
    showUpdate(result.text, since);
    setWaiting("feed");
  }
}

async function followRoom() {
  for (;;) {
    const hasSocketWorked = await followBySocket();
    if (!hasSocketWorked) await followByPolling();
    // The delay is random, so that a whole class does not reconnect at once after a restart.
    await wait(RECONNECT_MIN_MS + Math.random() * RECONNECT_JITTER_MS);
  }
}

const latestNews = () => /** @type {HTMLElement | null} */ (document.querySelector("#news"));
let announced = latestNews()?.dataset.number;

function announceNews() {
  const news = latestNews();
  if (!news || news.dataset.number === announced) return;
  announced = news.dataset.number;
  notify(news.textContent ?? "", "news");
}

/** A phone that wakes up often holds a socket that looks open but is dead. */
function reconnectIfVisible() {
  if (!document.hidden) disconnect();
}

document.addEventListener("visibilitychange", reconnectIfVisible);
addEventListener("online", () => disconnect());
addEventListener("offline", () => disconnect());
document.addEventListener("parlour:update", announceNews);
followRoom();
