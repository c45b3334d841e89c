import { finishHangman, key, pressKey, LETTERS, tries } from "./support/games.js";
import { saveList } from "./support/lists.js";
import { button, figure, link, notice, pressByKeyboard, readClipboard, status, verdict } from "./support/page.js";
import { expect, PHONE, test } from "./support/test.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps alone finish the game, and the coach reviews each guess", async ({ page }) => {
    await page.goto("/hangman");
    await expect(page.getByText("The coach’s review")).toBeHidden();
    const played = await finishHangman(page, (letter) => key(page, letter).tap());
    await page.getByText("The coach’s review").tap();
    await expect(page.getByRole("rowheader")).toHaveText(played.map((letter) => new RegExp(`^${letter} `, "i")));
    const firstColumn = await page.locator("tbody td:first-of-type").allTextContents();
    const fitting = firstColumn.map(Number);
    expect(fitting).toEqual(fitting.toSorted((a, b) => b - a));
    expect(fitting.at(-1)).toBeGreaterThan(0);
    await expect(page.getByText(/\bbot\b/)).toBeVisible();
    await button(page, "Play again").tap();
    await expect(tries(page)).toHaveText("8 tries left");
  });
});

test("the keyboard alone finishes the game", async ({ page }) => {
  await page.goto("/hangman");
  await finishHangman(page, (letter) => page.keyboard.press(letter));
  await pressByKeyboard(button(page, "Play again"));
  await expect(tries(page)).toHaveText("8 tries left");
});

test("the status spells out the board for a screen reader", async ({ page }) => {
  await page.goto(`${await saveList(page, { pet: "an animal kept at home" })}/play/hangman`);
  // On a list, what is typed before the first move goes into the box for the whole word.
  await pressKey(page, "p");
  await page.keyboard.type("tz");
  await expect(status(page)).toHaveRole("status");
  await expect(status(page)).toHaveText("No, Z is not in the word. P, blank, T. 7 tries left.");
  await expect(button(page, "P, in the word")).toBeVisible();
  await expect(button(page, "Z, not in the word")).toBeVisible();
  await pressByKeyboard(key(page, "e"));
  await expect(verdict(page)).toHaveText("Well done!");
  await expect(verdict(page)).toBeFocused();
});

test("difficulty sets the tries, and cheating costs one", async ({ page }) => {
  await page.goto("/hangman");
  await page.getByLabel("Difficulty").selectOption("Hard");
  await expect(tries(page)).toHaveText("4 tries left");
  await button(page, "Cheat").click();
  await expect(status(page)).toContainText("Cheater!");
  await expect(tries(page)).toHaveText("3 tries left");
});

test("the daily word is everyone's, and its result spoils nothing", async ({ page, newDevice }) => {
  await page.goto("/hangman/daily");
  const played = await finishHangman(page, (letter) => page.keyboard.press(letter));
  const word = await page.locator(".answer").textContent();
  await button(page, "Copy result").click();
  const copied = await readClipboard(page);
  const [title, marks, result, ...rest] = copied.trim().split("\n");
  expect(title).toMatch(/^Parlour Hangman \d+ \w+ \d{4}$/);
  expect(marks).toBe(played.map((letter) => (word.includes(letter) ? "✅" : "❌")).join(""));
  expect(result).toMatch(/^(Not solved|Solved with \d+ miss(es)?)$/);
  expect(rest).toEqual([]);

  const other = await newDevice();
  await other.goto("/hangman/daily");
  await other.getByLabel("Whole word").fill(word);
  await button(other, "Guess").tap();
  await expect(verdict(other)).toHaveText("Well done!");
});

test("a player's page counts their games, and deletes them", async ({ page }) => {
  await page.goto("/hangman/daily");
  await finishHangman(page, (letter) => page.keyboard.press(letter), [...LETTERS].reverse());
  await link(page, "Parlour home").click();
  await link(page, "You").click();
  await expect(figure(page, "Played")).toHaveText("1");
  await expect(page.getByRole("rowheader")).toHaveText(["Hangman"]);

  await page.getByText("Delete everything about me").click();
  await button(page, "Delete it all").click();
  await expect(notice(page)).toContainText("Everything about you has been deleted.");
  await expect(page.getByText("Nothing is stored about you.")).toBeVisible();
  await page.goto("/hangman/daily");
  await expect(tries(page)).toHaveText("8 tries left");
});
