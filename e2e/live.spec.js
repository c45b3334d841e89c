import { guess, key, missingFrom, pressKey, tries, wordFromClue } from "./support/games.js";
import { loseAnswer, waitUntilSent } from "./support/mishaps.js";
import { button, confirm, heading, notice, readClipboard } from "./support/page.js";
import { choose, codeOf, hostParty, join, openProjector, start, turnOn } from "./support/rooms.js";
import { expect, test } from "./support/test.js";

/** Starts a Hangman race, in which everyone has the same word and sees its clue. Returns the word. */
async function startRace(host) {
  await choose(host, "Race");
  await turnOn(host, "Show the clue");
  await start(host);
  return wordFromClue(host);
}

test("a live update keeps the focus, the typed text and the caret", async ({ page, newDevice }) => {
  const ben = await join(await newDevice(), await hostParty(page), "Ben");
  await choose(page, "Anagrams");
  await start(page);
  const box = ben.getByLabel("Your word");
  await box.tap();
  await ben.keyboard.insertText("meal");
  await ben.keyboard.press("ArrowLeft");
  await ben.keyboard.press("ArrowLeft");

  await guess(page, "claim");
  await expect(ben.locator(".standings li").first()).toHaveText(/^Ada.*15$/);
  await expect(box).toBeFocused();
  await ben.keyboard.insertText("d");
  await expect(box).toHaveValue("medal");
});

test("a phone whose clock is five minutes fast counts down rightly", async ({ page, newDevice }) => {
  const ben = await newDevice();
  await ben.clock.setSystemTime(Date.now() + 300_000);
  await join(ben, await hostParty(page), "Ben");
  expect(await ben.evaluate(() => Date.now())).toBeGreaterThan(Date.now() + 290_000);
  await choose(page, "Anagrams");
  await choose(page, "Two-minute race");
  await start(page);

  const secondsLeft = async (device) => {
    const time = await device.getByRole("timer").textContent();
    const [minutes, seconds] = time.split(":").map(Number);
    return minutes * 60 + seconds;
  };
  await expect(ben.getByRole("timer")).toHaveText(/^1:5\d$/);
  const secondsApart = async () => Math.abs((await secondsLeft(ben)) - (await secondsLeft(page)));
  await expect.poll(secondsApart).toBeLessThanOrEqual(1);
});

test("a guess made offline is sent on return, and counts once", async ({ page, newDevice }) => {
  const ben = await join(await newDevice(), await hostParty(page), "Ben");
  const word = await startRace(page);
  await expect(tries(ben)).toHaveText("8 tries left");
  await ben.context().setOffline(true);
  await key(ben, missingFrom(word)).tap();
  await expect(notice(ben)).toContainText(/Offline|Reconnecting/);
  await expect(tries(ben)).toHaveText("8 tries left");

  await ben.context().setOffline(false);
  await expect(tries(ben)).toHaveText("7 tries left");
  await expect(notice(ben)).toBeEmpty();
  await guess(page, word);
  await expect(ben.getByText("1 of 2 finished")).toBeVisible();
  await expect(tries(ben)).toHaveText("7 tries left");
});

// The move is a cheat, which costs a try each time. A repeated letter is free, so it would prove nothing.
test("a move whose answer is lost is sent again, and counts once", async ({ page }) => {
  await page.goto("/hangman");
  await loseAnswer(page);
  await button(page, "Cheat").click();
  await expect(notice(page)).toContainText("Offline");
  await expect(notice(page)).toBeEmpty();
  await expect(tries(page)).toHaveText("7 tries left");
});

test("the projector gets no secret, even in the browser of a host who has solved it", async ({ page, newDevice }) => {
  const ben = await join(await newDevice(), await hostParty(page), "Ben");
  const projector = await openProjector(page);
  await expect(projector.getByRole("img", { name: /^QR code/ })).toBeVisible();
  await expect(heading(projector, "2 players")).toBeVisible();
  const word = await startRace(page);
  await pressKey(ben, word[0]);
  await guess(page, word);
  await expect(projector.getByText("1 of 2 finished")).toBeVisible();

  // The word could be one that the page or the clue uses anyway, so look for it standing alone.
  const alone = new RegExp(`[>"]${word}["<]`, "i");
  expect(await page.content()).toMatch(alone);
  const projectorHtml = async () => {
    const html = await projector.getByRole("main").innerHTML();
    return html.replace(/ (class|id|role)="[^"]*"/g, "");
  };
  expect(await projectorHtml()).not.toMatch(alone);
  await expect(projector.locator(".word .tile, .key.hit")).toHaveCount(0);
  await projector.reload();
  expect(await projectorHtml()).not.toMatch(alone);

  await guess(ben, word);
  await expect(heading(projector, "The word was…")).toBeVisible();
  expect(await projectorHtml()).toMatch(alone);
});

test("the link is copied without the clipboard API, as on plain HTTP", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const address = await hostParty(page);
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await button(page, "Copy: Link to join").click();
  await expect(notice(page)).toHaveText("Copied.");
  expect(await readClipboard(page)).toBe(address);
});

test("guesses made offline are dropped, aloud, if the next round has begun", async ({ page, newDevice }) => {
  const ben = await join(await newDevice(), await hostParty(page), "Ben");
  await startRace(page);
  await expect(tries(ben)).toBeVisible();
  await ben.context().setOffline(true);
  for (const letter of "qz") await key(ben, letter).tap();
  await confirm(page, "End round");
  await page.getByRole("button", { name: /^(Play again|Next round)/ }).click();
  await expect(button(page, "End round")).toBeVisible();

  await ben.context().setOffline(false);
  await expect(notice(ben)).toContainText("meant for a game that is over");
  await waitUntilSent(ben);
  await expect(tries(ben)).toHaveText("8 tries left");
  await expect(ben.locator(".key.hit, .key.miss")).toHaveCount(0);
});

test("a lock and a new host are announced", async ({ page, newDevice }) => {
  const ben = await join(await newDevice(), await hostParty(page), "Ben");
  const order = (data) => page.request.post(`/api/v1/rooms/${codeOf(page.url())}/commands`, { data });
  await order({ type: "settings", locked: true });
  await expect(notice(ben)).toHaveText("The room is locked. Nobody new can join.");
  await order({ type: "leave" });
  await expect(notice(ben)).toHaveText("You are the host now.");
});
