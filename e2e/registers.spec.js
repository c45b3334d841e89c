// Making a class from a register, and bringing it up to date from a newer one.

import { check, WINDOW } from "./support/accessibility.js";
import { makeClass } from "./support/classes.js";
import { button, heading } from "./support/page.js";
import { expect, test } from "./support/test.js";

test.use(WINDOW);

const names = (page) => page.locator(".rows li a");

async function paste(page, address, register) {
  await page.goto(`${address}/pupils`);
  await page.getByLabel("More pupils, or a newer register").fill(register);
  await button(page, "Add them").click();
}

test("a wide register is uploaded, and one change swaps its columns", async ({ page }) => {
  const letters = (number) => [...number.toString(26)].map((digit) => (parseInt(digit, 26) + 10).toString(36)).join("");
  const row = (_, index) => [
    `Sur${letters(299 - index)}`,
    `First${letters(index % 200)}`,
    ...Array(30).fill("secret 0123"),
  ];
  const buffer = Buffer.from(Array.from({ length: 300 }, row).join("\r\n"));
  await page.goto("/classes");
  await page.getByLabel("Name of the class").fill("Year 7");
  await page.getByLabel("Or upload it").setInputFiles({ name: "year.csv", mimeType: "text/csv", buffer });
  await button(page, "Make the class").click();
  await expect(page.getByLabel("First name 1", { exact: true })).toHaveValue("Surln");
  await page.getByLabel("Column 2", { exact: true }).selectOption("First name");
  // The button must not pass over a choice that has not been applied.
  await button(page, "Make the class").click();
  await expect(page.getByLabel("Surname 1", { exact: true })).toHaveValue("Surln");
  await button(page, "Make the class").click();
  await button(page, "I have saved it").click();
  await expect(heading(page, "300 pupils")).toBeVisible();
  await expect(names(page).filter({ hasText: "Firsta Surln" })).toHaveCount(1);
});

test("a newer register shows who is new, who is spelt another way and who has left", async ({ page }) => {
  const { address, cards } = await makeClass(page, "7B", "Ada Lovelace\nJose Nunez\nKatharine Howe\nBo Peep\nCy Young");
  await paste(page, address, "Lovelace, Ada\nLovelace, Ada\nNúñez, José\nHowe, Katherine\nPrince, Di");
  await expect(heading(page, "2 new pupils")).toBeVisible();
  await expect(page.getByLabel(/same pupil as .?Jose Nunez/)).toBeChecked();
  await expect(page.getByLabel(/same pupil as .?Katharine Howe/)).not.toBeChecked();
  await check(page, "a register to check");
  await page.getByLabel(/same pupil as .?Katharine Howe/).check();
  await page.getByLabel("Bo Peep").check();
  await button(page, "Update the class").click();
  await expect(names(page)).toHaveText([
    "Ada Lovelace",
    "Ada Lovelace 2",
    "Cy Young",
    "Di Prince",
    "José Núñez",
    "Katherine Howe",
  ]);
  await expect(page.locator(".rows li", { hasText: "José Núñez" })).toContainText(cards["Jose Nunez"].code);
});

test("a register that is sent from two windows adds each pupil once", async ({ page, context }) => {
  const { address } = await makeClass(page, "7B", "Ada Lovelace");
  const other = await context.newPage();
  for (const window of [page, other]) await paste(window, address, "Lovelace, Ada\nPeep, Bo");
  await button(page, "Update the class").click();
  await expect(names(page)).toHaveCount(2);
  await button(other, "Update the class").click();
  await expect(other.getByText("have changed meanwhile")).toBeVisible();
  await button(other, "Update the class").click();
  await expect(names(other)).toHaveText(["Ada Lovelace", "Bo Peep"]);
});
