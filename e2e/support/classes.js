// Making a class, and signing in to it.

import { expect } from "@playwright/test";
import { button, heading, link } from "./page.js";

/** Leaves the page on the class's pupils. Gives their link, and their PINs by name. */
export async function makeClass(page, name, register) {
  await page.goto("/classes");
  await page.getByLabel("Name of the class").fill(name);
  await page.getByLabel("Paste your register").fill(register);
  await button(page, "Make the class").click();
  if (register.includes("\t")) {
    await expect(page.getByLabel("Check the names")).toBeVisible();
    await button(page, "Make the class").click();
  }
  const address = await page.getByRole("textbox", { name: "Link for your pupils" }).inputValue();
  const rows = await page.locator(".rows li").allTextContents();
  return { address, pins: Object.fromEntries(rows.map((row) => row.split("PIN "))) };
}

export async function signIn(page, address, name, pins) {
  await page.goto(address);
  await link(page, name).click();
  await page.getByLabel("Your PIN").fill(pins[name]);
  await button(page, "Sign in").click();
  await expect(heading(page, "Practice")).toBeVisible();
  return page;
}
