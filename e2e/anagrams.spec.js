import { guess, rack, startAnagrams } from "./support/games.js";
import {
  button,
  confirm,
  figure,
  heading,
  pressByKeyboard,
  status,
  tabTo,
  verdict,
  waitForAnswer,
} from "./support/page.js";
import { expect, PHONE, TARGET, test } from "./support/test.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps alone finish the game", async ({ page }) => {
    const spell = async (word) => {
      for (const letter of word.toUpperCase()) await button(rack(page), letter).tap();
    };
    await startAnagrams(page);
    await spell("madel");
    await button(page, "Delete").tap();
    await button(page, "Guess").tap();
    await expect(status(page)).toContainText("MADE scores 8 points.");
    await spell(TARGET);
    await button(page, "Guess").tap();
    await expect(verdict(page)).toHaveText("Well done!");
    await expect(figure(page, "Final score")).toHaveText("8");
  });
});

test("the keyboard alone finishes the game, with any anagram of the rack", async ({ page }) => {
  await page.goto("/anagrams");
  await tabTo(page.getByLabel("Name"));
  await page.keyboard.type("Ada");
  await page.keyboard.press("Tab");
  await page.keyboard.type("ada@example.org\n");
  await expect(page.getByLabel("Your word")).toBeFocused();
  await page.keyboard.type("ice\nmedal\nmedical\n");
  await expect(verdict(page)).toHaveText("Well done!");
  await expect(verdict(page)).toBeFocused();
  await expect(figure(page, "Final score")).toHaveText("19");
  await pressByKeyboard(button(page, "Play again"));
  await expect(figure(page, "Score")).toHaveText("0");
});

test("each kind of bad guess has its own message, and a repeat is free", async ({ page }) => {
  await startAnagrams(page);
  await guess(page, " Lime ");
  await guess(page, "zoo");
  await expect(status(page)).toContainText("letters that are not allowed");
  await guess(page, "mcdl");
  await expect(status(page)).toContainText("not a word");
  await page.getByLabel("Your word").fill("lime");
  await button(page, "Guess").click();
  await expect(page.getByText(/already/i)).toBeVisible();

  const order = await rack(page).textContent();
  await waitForAnswer(page, () => button(page, "Shuffle").click());
  await expect(rack(page)).not.toHaveText(order);

  await confirm(page, "Quit");
  await expect(verdict(page)).toHaveText("Game over");
  await expect(figure(page, "Final score")).toHaveText("8");
  await expect(figure(page, "Invalid guesses")).toHaveText("2");
  await expect(page.locator(".answer")).toHaveText(TARGET);
});

test("the welcome page guards the game and checks the email", async ({ page }) => {
  await page.goto("/anagrams?command=play");
  await expect(heading(page, "Welcome to Anagrams")).toBeVisible();
  await page.getByLabel("Name").fill("Ada");
  await page.getByLabel("Email").fill("ada@example");
  await button(page, "Start playing").click();
  await expect(page.getByLabel("Email")).toHaveAccessibleDescription(/Please give an email address/);
  await expect(page.getByLabel("Name")).toHaveValue("Ada");
  await page.getByLabel("Email").fill("ada@example.org");
  await button(page, "Start playing").click();
  await expect(page.getByText("Ada · ada@example.org")).toBeVisible();
});

test("Exit ends the session, for the back button and the old cookie too", async ({ page, context }) => {
  await startAnagrams(page);
  const cookies = await context.cookies();
  await confirm(page, "Quit");
  await button(page, "Exit").click();
  await expect(heading(page, "Welcome to Anagrams")).toBeVisible();
  await page.goBack();
  await expect(heading(page, "Welcome to Anagrams")).toBeVisible();
  await context.addCookies(cookies);
  await page.goto("/anagrams?command=gameover");
  await expect(heading(page, "Welcome to Anagrams")).toBeVisible();
});
