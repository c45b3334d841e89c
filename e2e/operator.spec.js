// The operator's pages, from the first link to a database that is lost and had back.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { check } from "./support/accessibility.js";
import { SEA, saveList } from "./support/lists.js";
import { button, heading, link, notice } from "./support/page.js";
import { hostParty } from "./support/rooms.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

async function accept(page, invitation) {
  await page.goto(invitation);
  await check(page, "an invitation");
  await button(page, "Accept").click();
  await expect(page.locator("#key-text")).toBeVisible();
  await page.locator("form.actions .primary").click();
}

test("an operator invites a teacher, removes her list, and has it back from a download", async ({
  page,
  server,
  folder,
  newDevice,
}) => {
  await accept(page, server.run("operator"));
  await page.getByLabel("The teacher’s name").fill("Ms Okafor");
  await button(page, "Make an invitation").click();
  const invitation = await page.getByLabel(/^Invitation for Ms Okafor/).inputValue();
  await check(page, "the operator's page");

  const teacher = await newDevice();
  await accept(teacher, invitation);
  await expect(heading(teacher, "Teach")).toBeVisible();
  const list = await saveList(teacher, SEA);

  const download = page.waitForEvent("download");
  await button(page, "Download a backup").click();
  await (await download).saveAs(join(folder, "download.db"));

  await link(page, "See what takes up the space").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Ms Okafor" })).toContainText("Lists: 1");
  await check(page, "storage");
  await page.goBack();
  await page.getByLabel("Remove something by its link").fill(list);
  await button(page, "Remove…").click();
  await expect(page.getByText("The list “This week”.")).toBeVisible();
  await button(page, "Remove it for good").click();
  await expect(notice(page)).toContainText("will be gone by");
  expect((await teacher.goto(list)).status()).toBe(404);

  await server.kill();
  rmSync(join(folder, "parlour.db"));
  expect(server.run("restore", "download.db")).toContain("1 list");
  await server.start();
  await teacher.goto(list);
  await expect(heading(teacher, "This week")).toBeVisible();
});

test("a page that was open goes back with the server to its backup", async ({ page, server }) => {
  await hostParty(page);
  await expect(button(page, "Start Hangman")).toBeVisible();
  server.run("backup", "lobby.db");
  await button(page, "Start Hangman").click();
  await expect(button(page, "Start Hangman")).toHaveCount(0);

  await server.kill();
  server.run("restore", "lobby.db");
  await server.start();
  await expect(button(page, "Start Hangman")).toBeVisible();
});
