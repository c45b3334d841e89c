// Parts that many pages have, and ways to work them.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name, exact: true });
export const notice = (page) => page.locator("#notice");
export const status = (page) => page.locator("#status");
export const verdict = (page) => page.getByRole("heading", { name: /^(Well done!|Game over|The round is over)$/ });
export const figure = (page, label) => page.locator(`dt:text-is("${label}") + dd`);
export const cellsOfRow = (scope, name) => scope.getByRole("row", { name: new RegExp(`^${name} `) }).getByRole("cell");

/** Presses a button that asks "are you sure?". */
export async function confirm(page, name) {
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, name).click();
}

/** Waits until the next press is no longer the second half of a double tap. */
export const endGesture = (page) => page.waitForTimeout(500);

/** Reaches a control with the Tab key, which `focus()` would not prove possible. */
export async function tabTo(control) {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
}

export async function pressByKeyboard(control) {
  await tabTo(control);
  await control.page().keyboard.press("Enter");
}

/** Waits until the server's answer to `action` is on the page. */
export async function waitForAnswer(page, action) {
  const main = page.getByRole("main");
  const version = await main.getAttribute("data-version");
  await action();
  await expect(main).not.toHaveAttribute("data-version", version);
}

/** Holds back the page's requests. Returns a function that lets them go. */
export async function holdNetwork(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**", (route) => released.then(() => route.continue()));
  return release;
}

/** Checks that the link gives a workbook, and returns the same table as CSV. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), link(page, name).click()]);
  expect(await readFile(await file.path(), "latin1")).toContain("xl/workbook.xml");
  const csv = await page.request.get(file.url().replace(".xlsx", ".csv"));
  return (await csv.body()).toString();
}

/** What is on the clipboard, found by pasting it. */
export async function readClipboard(page) {
  const scratch = await page.context().newPage();
  await scratch.setContent("<textarea></textarea>");
  await scratch.getByRole("textbox").press("ControlOrMeta+V");
  const text = await scratch.getByRole("textbox").inputValue();
  await scratch.close();
  return text;
}
