import { door } from "./support/games.js";
import { button, cellsOfRow, endGesture, pressByKeyboard, status, verdict } from "./support/page.js";
import { expect, PHONE, test } from "./support/test.js";

async function expectCounted(page, strategy) {
  await expect(status(page)).toContainText(`You ${strategy.toLowerCase()} and`);
  const hasWon = await page.getByRole("button", { name: /the prize\. Yours$/ }).isVisible();
  await expect(verdict(page)).toHaveText(hasWon ? "Well done!" : "Game over");
  const counts = hasWon ? ["1", "0", "100%"] : ["0", "1", "0%"];
  for (const name of ["You", "Everyone"]) {
    const table = page.getByRole("table", { name });
    await expect(cellsOfRow(table, strategy)).toHaveText(counts);
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps finish the game", async ({ page }) => {
    await page.goto("/monty-hall");
    await door(page, 2).tap();
    await expect(page.getByRole("button", { name: /a goat/ })).toHaveCount(1);
    await door(page, "Switch").tap();
    await expectCounted(page, "Switched");
  });
});

test("the keyboard alone finishes the game", async ({ page }) => {
  await page.goto("/monty-hall");
  await pressByKeyboard(door(page, 3));
  await expect(door(page, "Stick")).toBeFocused();
  await endGesture(page);
  await page.keyboard.press("Space");
  await expectCounted(page, "Stuck");
  await pressByKeyboard(button(page, "Play again"));
  await expect(status(page)).toContainText("Pick a door.");
});
