import { finishHangman, guess, pressKey, startAnagrams, tries } from "./support/games.js";
import { button, figure, heading, link, status, verdict } from "./support/page.js";
import { expect, test } from "./support/test.js";

test("a game survives a reload and the back button", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /^Hangman/ }).click();
  await page.waitForURL("/hangman");
  await pressKey(page, "e");
  await pressKey(page, "z");
  const state = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(state);

  await pressKey(page, "q");
  const later = await status(page).textContent();
  await link(page, "Parlour home").click();
  await expect(heading(page, "Play together")).toBeVisible();
  await page.goBack();
  await expect(status(page)).toHaveText(later);

  // Moves are not steps in the history.
  await page.goBack();
  await expect(heading(page, "Play together")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, reducedMotion: "reduce" });

  test("Hangman can be finished", async ({ page }) => {
    await page.goto("/hangman");
    await finishHangman(page);
    await button(page, "Play again").click();
    await expect(tries(page)).toHaveText("8 tries left");
  });

  test("Anagrams counts a guess once, through a reload and the back button", async ({ page }) => {
    await startAnagrams(page);
    await guess(page, "lime");
    await guess(page, "zoo");
    await page.reload();
    await page.goBack();
    await expect(figure(page, "Score")).toHaveText("8");
    await guess(page, "claimed");
    await expect(verdict(page)).toHaveText("Well done!");
    await expect(figure(page, "Invalid guesses")).toHaveText("1");
  });
});
