// Making a class, and signing in to it.

import { expect } from "@playwright/test";
import { button, heading } from "./page.js";

/** Leaves the page on the class's pupils. Gives its address, each pupil's card by name, and a first class's key. */
export async function makeClass(page, name, register) {
  await page.goto("/classes");
  await page.getByLabel("Name of the class").fill(name);
  await page.getByLabel("Paste your register").fill(register);
  await button(page, "Make the class").click();
  if (register.includes("\t")) {
    await expect(page.getByText("Check the names")).toBeVisible();
    await button(page, "Make the class").click();
  }
  await page.waitForURL(/\/me\/key|\/pupils$/);
  let key;
  if (page.url().includes("/me/key")) {
    key = await page.locator("#key-text").textContent();
    await button(page, "I have saved it").click();
    await page.waitForURL(/\/pupils$/);
  }
  const rows = await page.locator(".rows li").allTextContents();
  const cards = rows
    .map((row) => row.match(/^(\D+)([\d ]{19})\D+(\d+)/))
    .map(([, name, code, pin]) => [name, { code, pin }]);
  return { address: page.url().replace(/\/pupils$/, ""), cards: Object.fromEntries(cards), key };
}

export async function typeCode(page, code) {
  await page.goto("/");
  await page.getByLabel("Got a code?").fill(code);
  await button(page, "Join").click();
}

export async function signIn(page, card) {
  await typeCode(page, card.code);
  await expect(heading(page, "Practice")).toBeVisible();
  return page;
}
