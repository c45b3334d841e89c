import { playDoors } from "./support/games.js";
import { button, cellsOfRow, confirm, download, heading } from "./support/page.js";
import { join, openProjector, roomLink, start } from "./support/rooms.js";
import { expect, test } from "./support/test.js";

const gamesOf = (page, strategy) => cellsOfRow(page.getByRole("figure"), strategy).first();

test("a whole lesson: predict, play, pool, simulate", async ({ page: teacher, newDevice }) => {
  await teacher.goto("/monty-hall/lab");
  await button(teacher, "Start a class lesson").click();
  const address = await roomLink(teacher);
  const ben = await join(await newDevice(), address, "Ben");
  const cy = await join(await newDevice(), address, "Cy");
  const projector = await openProjector(teacher);
  await start(teacher);

  await test.step("votes are hidden until the teacher shows them", async () => {
    await button(ben, "Sticking").tap();
    await button(cy, "No difference").tap();
    await expect(projector.getByText("2 votes are in, hidden")).toBeVisible();
    const votes = (page) => page.getByRole("table", { name: "Before playing" });
    for (const page of [projector, teacher, ben]) await expect(votes(page)).toHaveCount(0);
    await button(teacher, "Show the votes").click();
    await expect(votes(projector).getByRole("row")).toHaveText([/Sticking\s*1/, /Switching\s*0/, /No difference\s*1/]);
  });

  await test.step("the chart starts empty, and pools games of two taps", async () => {
    await expect(projector.getByText("No games yet")).toBeVisible();
    for (let game = 0; game < 3; game++) await playDoors(ben, "Switch");
    await playDoors(cy, "Stick");
    await expect(gamesOf(projector, "Switch")).toHaveText("3");
    await expect(gamesOf(projector, "Stick")).toHaveText("1");
    await expect(projector.getByText("No games yet")).toBeHidden();
  });

  await test.step("the download has a row for each game", async () => {
    const csv = await download(teacher, "Download this round");
    const rows = csv.trim().split("\r\n").slice(1);
    expect(rows.map((row) => row.match(/Ben|Cy/)?.[0]).toSorted()).toEqual(["Ben", "Ben", "Ben", "Cy"]);
  });

  await test.step("a simulation stays out of the class's counts", async () => {
    await button(teacher, "Simulate and explain").click();
    await expect(heading(projector, "Why two in three?")).toBeVisible();
    await expect(gamesOf(projector, "Switch")).toHaveText(/^\d{3,}$/);
    await button(teacher, "Back to our games").click();
    await expect(gamesOf(projector, "Switch")).toHaveText("3");
  });

  await test.step("the class votes again", async () => {
    await button(teacher, "Vote again").click();
    for (const pupil of [ben, cy]) await button(pupil, "Switching").tap();
    await expect(projector.getByText("2 votes are in, hidden")).toBeVisible();
    await button(teacher, "Show the votes").click();
    const votes = projector.getByRole("table", { name: "After playing" });
    await expect(cellsOfRow(votes, "Switching").last()).toHaveText("2");
  });

  await test.step("a reset empties the chart", async () => {
    await confirm(teacher, "Reset games");
    await expect(projector.getByText("No games yet")).toBeVisible();
    await expect(gamesOf(projector, "Switch")).toHaveText("0");
  });
});

test("the simulator agrees with the theory", async ({ page }) => {
  await page.goto("/monty-hall/lab");
  await page.getByRole("combobox", { name: "Games" }).selectOption("100000");
  await expect(cellsOfRow(page, "Switch").nth(2)).toHaveText(/^6[5-8]%$/);
  await page.getByRole("combobox", { name: "Doors" }).selectOption("100");
  await expect(cellsOfRow(page, "Switch").nth(2)).toHaveText("99%");
});
