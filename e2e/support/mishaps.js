// What goes wrong between a finger and the server.

import { expect } from "@playwright/test";

/** Anagrams' own address has a command too. */
const isForm = (url) => url.searchParams.has("command") && url.searchParams.get("command") !== "play";

/** Loses every form that the page sends. Returns a function that lets them through again. */
export async function cutOff(page) {
  const lose = (route) => route.abort();
  await page.route(isForm, lose);
  return () => page.unroute(isForm, lose);
}

/** The next form reaches the server, and its answer does not come back. */
export function loseAnswer(page) {
  const lose = async (route) => {
    await route.fetch();
    await route.abort();
  };
  return page.route(isForm, lose, { times: 1 });
}

/** The next form reaches the server, and its answer waits. Returns a function that lets it go. */
export async function holdAnswer(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const hold = async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  };
  await page.route(isForm, hold, { times: 1 });
  return release;
}

/** Waits until the page has had an answer to all that it sent. */
export async function waitUntilSent(page) {
  await expect.poll(() => page.evaluate(() => sessionStorage.length), "moves that wait").toBe(0);
  await expect(page.locator(".pending")).toHaveCount(0);
}

/** The middle of a control, once it can be tapped. */
export async function spotOf(control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Does `gesture` in no time at all, by the page's clock, so that a busy machine cannot pull a double tap apart.
 * The test must have called `clock.install` before it opened the page.
 */
export async function inOneInstant(page, gesture) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await gesture();
  await page.clock.resume();
}

/** The worst double tap: the answer to its first half is on the screen before the second. */
export function doubleTap(page, { x, y }) {
  return inOneInstant(page, async () => {
    await page.touchscreen.tap(x, y);
    await waitUntilSent(page);
    await page.touchscreen.tap(x, y);
  });
}
