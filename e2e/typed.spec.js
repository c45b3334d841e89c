// Nothing that has been typed is thrown away unasked.

import { preview, save, saveList, SEA } from "./support/lists.js";
import { button, endGesture, heading, link, notice } from "./support/page.js";
import { choose, hostParty, start } from "./support/rooms.js";
import { expect, test } from "./support/test.js";

async function pickLanguage(page, name) {
  await page.locator(".globe").click();
  await endGesture(page);
  await link(page, name).click();
}

test("a form outlasts a change of language, and so does a list's preview", async ({ page }) => {
  await page.goto("/lists");
  await page.getByLabel("Paste your words").fill("otter");
  await pickLanguage(page, "Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator("textarea")).toHaveValue("otter");

  await page.goto("/?lang=en");
  await preview(page, "otter\tit swims");
  await page.getByLabel("Meaning 1", { exact: true }).fill("it dives");
  await pickLanguage(page, "Français");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator('[name="clue.0"]')).toHaveValue("it dives");
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("a code or a key with one wrong character stays in its box", async ({ page }) => {
  for (const [path, label, typed] of [
    ["/", "Got a code?", "123 4567"],
    ["/key", "Your key", "abcd efgh ijkl"],
  ]) {
    await page.goto(path);
    await page.getByRole("textbox", { name: label }).fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.locator(".fault")).toBeVisible();
    await expect(page.getByRole("textbox", { name: label })).toHaveValue(typed);
  }
});

test("Save, Back and Save again make one list", async ({ page }) => {
  const address = await saveList(page, SEA);
  await page.goBack();
  await save(page, "This week");
  expect(page.url()).toBe(address);

  await page.goBack();
  await page.getByLabel("Name of the list").fill("This week");
  await page.getByLabel("Meaning 1", { exact: true }).fill("a port");
  await page.getByRole("button", { name: /^Save \d/ }).click();
  await endGesture(page);
  await button(page, "Replace it with this one").click();
  await expect(heading(page, "This week")).toBeVisible();
  expect(page.url()).toBe(address);
  await expect(page.getByText("a port")).toBeAttached();
});

test("a passed phone keeps a setter's word for them to correct, and for nobody else", async ({ page }) => {
  const code = (await hostParty(page)).match(/\d+$/)[0];
  await page.request.post(`/api/v1/rooms/${code}/commands`, { data: { type: "add_seat", name: "Gran" } });
  await choose(page, "Stump us");
  await start(page);
  const box = page.getByLabel("The secret word");
  await box.fill("o");
  await box.press("Enter");
  await expect(notice(page).locator(".fault")).toBeVisible();
  await expect(box).toHaveValue("o");

  await button(page, "Skip turn").click();
  await expect(page.getByText("Gran is setting the word")).toBeVisible();
  await expect(box).toHaveValue("");
});
