// Chromium, made to lack what the oldest supported browsers lack, and what still older ones do.

import { scriptMembers } from "../.ci/too-new.js";
import { finishHangman, guess, playDoors, startAnagrams, tries } from "./support/games.js";
import * as grid from "./support/grid.js";
import { button, endGesture, status, verdict } from "./support/page.js";
import { hostParty, join, start } from "./support/rooms.js";
import { expect, PHONE, TARGET, test } from "./support/test.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

/** Runs in the page. */
function removeMembers(members) {
  const prototypes = [Document, Element, HTMLElement, HTMLFormElement, SubmitEvent].map((kind) => kind.prototype);
  for (const { object, property } of members) {
    const owners = object ? [window[object] ?? {}] : prototypes;
    for (const owner of owners) delete owner[property];
  }
}

test.describe("with Safari 15's features", () => {
  // Playwright's own script in the page needs that one.
  const missing = scriptMembers().filter(({ property }) => property !== "checkVisibility");
  test.beforeEach(({ context }) => context.addInitScript(removeMembers, missing));

  test("every game is played without leaving its page", async ({ page }) => {
    const games = [
      [startAnagrams, () => guess(page, TARGET)],
      [() => page.goto("/hangman"), () => finishHangman(page)],
      [() => page.goto("/monty-hall"), () => playDoors(page, "Switch")],
      [() => grid.openBoard(page, 5), () => grid.finishBoard(page, (path) => grid.clearAndTap(page, path))],
    ];
    for (const [open, play] of games) {
      await open(page);
      await page.waitForLoadState();
      const loadedAt = await page.evaluate(() => performance.timeOrigin);
      expect(await page.evaluate(() => AbortSignal.timeout ?? document.body.showPopover)).toBeUndefined();
      await button(page, "Help").tap();
      await button(page, "Close").tap();
      // A cell may lie where Close was, and a tap there at once would count as half of a double tap.
      await endGesture(page);
      await play();
      await expect(verdict(page)).toBeVisible();
      expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
    }
    await grid.submitScore(page, "Ada");
  });

  test("a room is joined and followed", async ({ page, newDevice }) => {
    const host = await newDevice();
    await join(page, await hostParty(host), "Ben");
    await start(host);
    await expect(tries(page)).toBeVisible();
  });
});

test.describe("in a browser that is older still", () => {
  test.beforeEach(({ context }) => context.addInitScript(() => delete Element.prototype.replaceChildren));

  test("the plain forms play, and open Help", async ({ page }) => {
    await page.goto("/hangman");
    await expect(page.locator("script[type=module]")).toHaveCount(0);
    await page.getByRole("link", { name: "Help" }).tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.getByRole("link", { name: "Close" }).tap();
    await finishHangman(page);

    await page.goto("/word-chain");
    const path = await grid.pathOf(page, await grid.bank(page).first().textContent());
    const names = await Promise.all(path.map((cell) => grid.cells(page).nth(cell).getAttribute("data-cell")));
    await page.locator("#trace").fill(names.join(" "));
    await page.locator("#trace").press("Enter");
    await expect(status(page)).toContainText("scores");
  });
});
