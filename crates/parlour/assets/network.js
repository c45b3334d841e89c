// Single requests to the server, each with a time limit.

const TIMEOUT_MS = 15000;
const RETRY_MS = 1500;

/**
 * What came of a request. `reason` is the server's own explanation of an error.
 * @typedef {{isOk: true, text: string, url: string}} Success
 * @typedef {{isOk: false, status: number, isTemporary: boolean, reason: string | undefined}} Failure
 */

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits until it is worth trying again, which is at once if the device comes back online. */
export function waitToRetry() {
  return new Promise((resolve) => {
    const finish = () => {
      removeEventListener("online", finish);
      resolve(undefined);
    };
    addEventListener("online", finish);
    setTimeout(finish, RETRY_MS);
  });
}

/** @param {string} html */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * Makes one attempt: a POST if there are fields, and otherwise a GET.
 * @param {string} url
 * @param {{fields?: URLSearchParams, timeoutMs?: number, controller?: AbortController}} [options]
 * @returns {Promise<Success | Failure>}
 */
export async function request(url, { fields, timeoutMs = TIMEOUT_MS, controller = new AbortController() } = {}) {
  const timeout = setTimeout(() => controller.abort(), timeoutMs);
  // With this header, the server answers a form with its outcome, and not with a redirect.
  const post = fields && { method: "POST", body: fields, headers: { "Parlour-Script": "1" } };
  try {
    const response = await fetch(url, { ...post, signal: controller.signal });
    const text = await response.text();
    if (response.ok) return { isOk: true, text, url: response.url };
    const { status } = response;
    const reason = parse(text).querySelector("#failure")?.textContent ?? undefined;
    return { isOk: false, status, isTemporary: status >= 500 || status === 429 || status === 408, reason };
  } catch {
    return { isOk: false, status: 0, isTemporary: true, reason: undefined };
  } finally {
    clearTimeout(timeout);
  }
}

/** Makes a function that numbers requests, so that the server can tell a repeat. They must be sent in that order. */
export function newSender() {
  const [sender] = crypto.getRandomValues(new Uint32Array(1));
  let count = 0;
  /** @param {URLSearchParams} fields */
  return (fields) => {
    count += 1;
    fields.set("sender", String(sender));
    fields.set("count", String(count));
  };
}
