// Opening, joining and running a live room.

import { expect } from "@playwright/test";
import { button, heading, link, waitForAnswer } from "./page.js";

export const roomLink = (host) => host.getByRole("textbox", { name: "Link to join" }).inputValue();
export const codeOf = (address) => address.match(/\d+$/)[0];

/** Opens a party room and returns the link to join. The path is relative, so that it works under a base path. */
export async function hostParty(page, name = "Ada") {
  await page.goto("host");
  await page.getByLabel("Your name").fill(name);
  await button(page, "Open a room").click();
  return roomLink(page);
}

export async function takeSeat(page, name) {
  await page.getByLabel("Your nickname").fill(name);
  await button(page, "Join the room").click();
  await expect(heading(page, `You’re in, ${name}!`)).toBeVisible();
}

export async function join(page, address, name) {
  await page.goto(address);
  await takeSeat(page, name);
  return page;
}

/** Picks a game or a preset in the lobby. */
export async function choose(host, name) {
  const choice = host.getByRole("button", { name: new RegExp(`^${name}`) });
  await choice.click();
  await expect(choice).toHaveAttribute("aria-pressed", "true");
}

export async function turnOn(host, rule) {
  const box = host.getByRole("checkbox", { name: rule });
  if (!(await box.isVisible())) await host.getByText("All the rules").click();
  await waitForAnswer(host, () => box.check());
}

export async function start(host) {
  await host.getByRole("button", { name: /^Start / }).click();
  await expect(button(host, "End round")).toBeVisible();
}

export async function remove(host, name) {
  await host.getByText("Rename or remove a player").click();
  await host.getByRole("combobox", { name: "Player" }).selectOption({ label: name });
  await button(host, "Remove").click();
}

/** In a window of its own, since a new tab would leave the host's in the background, where it draws slowly. */
export async function openProjector(host) {
  const projector = await host.context().newPage();
  await projector.goto(await link(host, "Big screen").getAttribute("href"));
  return projector;
}
