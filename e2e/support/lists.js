// Word lists, each as `{word: clue}`.

import { expect } from "@playwright/test";
import { button, heading } from "./page.js";

export const SEA = {
  harbour: "a safe place for ships",
  anchor: "it holds a ship still",
  lighthouse: "a tower that warns sailors",
};

/** As few words as suit every preset: two have five letters, and all together fill a square. */
export const FEW = { otter: "it swims", heron: "it wades", badger: "it digs" };

export async function preview(page, text, language = "English") {
  await page.goto("/lists");
  await page.getByLabel("Paste your words").fill(text);
  await page.getByLabel("Language of the words").fill(language);
  await button(page, "Preview").click();
  await expect(heading(page, "Check your list")).toBeVisible();
}

export async function save(page, name) {
  await page.getByLabel("Name of the list").fill(name);
  await page.getByRole("button", { name: /^Save \d+ words?$/ }).click();
  await expect(heading(page, name)).toBeVisible();
}

/** A list as it would be pasted from a spreadsheet. */
export function asText(list) {
  const lines = Object.entries(list).map(([word, clue]) => `${word}\t${clue}`);
  return lines.join("\n");
}

/** Leaves the page on the saved list, and gives its address. */
export async function saveList(page, list, name = "This week") {
  await preview(page, asText(list));
  await save(page, name);
  return page.url();
}

/** Play, Set work or Print on a list's page, or one of the sheets to print. */
export const thingToDo = (page, name) => page.getByRole("link", { name: new RegExp(`^${name} `) });

/** From a list's page. Gives the link for pupils. */
export async function setHomework(page, game, preset) {
  await thingToDo(page, "Set work").click();
  await button(page, game).click();
  await page.waitForURL(/game=/);
  if (preset) {
    await page.getByRole("button", { name: preset }).click();
    await expect(page.getByRole("button", { name: preset, pressed: true })).toBeVisible();
  }
  await button(page, "Set the homework").click();
  return page.getByRole("textbox", { name: "Link for your pupils" }).inputValue();
}

export async function beginHomework(page, address, name) {
  await page.goto(address);
  await page.getByLabel("A nickname that your teacher will know").fill(name);
  await button(page, "Begin").click();
  await expect(page.locator(".homework-bar")).toBeVisible();
  await page.waitForLoadState();
}
