import * as grid from "./support/grid.js";
import { button, confirm, endGesture, figure, link, readClipboard, status, waitForAnswer } from "./support/page.js";
import { candidates } from "./support/riddles.js";
import { expect, PHONE, test } from "./support/test.js";

test.use(PHONE);

const puzzle = (page, name) => page.getByRole("link", { name: new RegExp(`^Daily ${name}`) });

test("the hidden words are found by tap and by keyboard, and the day is marked as done", async ({ page }) => {
  await page.goto("/");
  await puzzle(page, "Word Chain").tap();
  await expect(grid.cells(page)).toHaveCount(36);
  await endGesture(page);
  const words = await candidates(page);
  for (const [index, { word, path }] of words.entries()) {
    if (await page.locator("#verdict").count()) break;
    await waitForAnswer(page, async () => {
      if (index % 2) {
        await grid.pickAndType(page, path, word);
        await page.keyboard.press("Enter");
      } else {
        await grid.tap(page, [...path, path.at(-1)]);
      }
    });
  }
  await expect(page.locator("[data-spent]")).toHaveCount(36);
  await expect(figure(page, "Streak")).toHaveText("1 day");
  await expect(figure(page, "New puzzles in")).toHaveText(/min$/);
  await expect(page.locator(".histogram .mine")).toHaveText(/^No hints you\s*1$/);

  await endGesture(page);
  await button(page, "Copy result").tap();
  const copied = await readClipboard(page);
  expect(copied).toMatch(/^Parlour Word Chain .+\n🟢+\nFound (\d) of \1/u);
  await page.goto("/");
  await expect(page.locator(".dailies small")).toHaveText(["Play", "Play", "Solved"]);
});

test("the daily rack asks for no email, and ends with a rank and the answer", async ({ page }) => {
  await page.goto("/anagrams/daily");
  await expect(page.locator(".ladder b")).toHaveText("Doodler");
  await page.getByLabel("Your word").fill("zzz");
  await button(page, "Guess").tap();
  await expect(status(page)).toContainText("ZZZ");
  await confirm(page, "Finish");
  await expect(page.getByRole("heading", { name: "Your rank: Doodler" })).toBeVisible();
  await expect(page.locator(".answer")).toHaveText(/^[a-z]{7}$/);
  await expect(puzzle(page, "Hangman")).toContainText("Play");
});

test("a past day is reached through the calendar, and is not ranked", async ({ page }) => {
  await page.goto("/daily");
  await link(page, "Earlier month").click();
  await endGesture(page);
  await page.getByRole("link", { name: /^15 / }).click();
  await endGesture(page);
  await puzzle(page, "Word Chain").click();
  await expect(page.locator("div.caption")).toContainText("just for fun");
  await endGesture(page);
  await confirm(page, "Give up");
  await expect(page.locator(".answer-path")).not.toHaveCount(0);
  await expect(button(page, "Submit score")).toHaveCount(0);

  await page.goto("/me");
  await link(page, "Earlier month").click();
  await expect(page.getByRole("link", { name: /^15 .*: 0 solved, of 1 played$/ })).toBeVisible();
});
