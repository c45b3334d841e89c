import { guess, pressKey, wordFromClue } from "./support/games.js";
import * as grid from "./support/grid.js";
import { preview, save, thingToDo } from "./support/lists.js";
import { button, cellsOfRow, confirm, download, heading, link, notice, verdict } from "./support/page.js";
import { choose, join, roomLink, start } from "./support/rooms.js";
import { expect, test } from "./support/test.js";

const FRENCH = { élève: "a pupil", fenêtre: "a window", garçon: "a boy" };

test("a whole lesson, from a pasted list to the report", async ({ page: teacher, newDevice }) => {
  await test.step("paste with the meanings first, and save", async () => {
    const swappedLines = Object.entries(FRENCH).map(([word, clue]) => `${clue}\t${word}`);
    await preview(teacher, swappedLines.join("\n"), "French");
    await expect(teacher.getByLabel("Word 1")).toHaveValue("élève");
    await expect(teacher.getByLabel("Meaning 1")).toHaveValue("a pupil");
    await expect(teacher.getByText("Suits every word game.")).toHaveCount(3);
    await save(teacher, "En classe");
  });

  await thingToDo(teacher, "Play").click();
  await teacher.getByLabel("Guests, in a lesson").check();
  await teacher.getByLabel("Hangman").check();
  await button(teacher, "Start").click();
  const address = await roomLink(teacher);
  const zoe = await join(await newDevice(), address, "Zoë");
  // A nickname that a spreadsheet would run as a formula.
  const sum = await join(await newDevice(), address, "=1+1");
  const startNextGame = async (game) => {
    await button(teacher, "Change game or rules").click();
    await choose(teacher, game);
    await start(teacher);
  };

  const missed = await test.step("Hangman, which one pupil does not solve", async () => {
    await start(teacher);
    await guess(zoe, await wordFromClue(zoe, FRENCH));
    await expect(verdict(zoe)).toHaveText("Well done!");
    const word = await wordFromClue(sum, FRENCH);
    for (const letter of "zxqkjwyb") await pressKey(sum, letter);
    await expect(verdict(sum)).toHaveText("Game over");
    return word;
  });

  await test.step("Anagrams", async () => {
    await startNextGame("Anagrams");
    for (const pupil of [zoe, sum]) {
      await expect(pupil.getByLabel("Your word")).toBeVisible();
      await guess(pupil, await wordFromClue(pupil, FRENCH));
      await expect(verdict(pupil)).toHaveText("Well done!");
    }
  });

  await test.step("Word Chain", async () => {
    await startNextGame("Word Chain");
    for (const pupil of [zoe, sum]) {
      await expect(grid.bank(pupil)).toHaveCount(3);
      await grid.finishBoard(pupil, (path) => grid.clearAndTap(pupil, path));
      await expect(verdict(pupil)).toHaveText("Well done!");
    }
  });

  await test.step("the report has the missed word first", async () => {
    await link(teacher, "Marks").click();
    const words = teacher.locator(".report tbody:not(.totals) th");
    await expect(words).toHaveCount(3);
    await expect(words.first()).toHaveText(`${missed} ${FRENCH[missed]}`);
    await expect(cellsOfRow(teacher, missed).nth(3)).toHaveText("1");
    for (const name of ["Zoë", "=1+1"]) await expect(teacher.getByRole("columnheader", { name })).toBeVisible();
  });

  await test.step("its CSV suits Excel", async () => {
    const csv = await download(teacher, "Download for Excel");
    expect(csv[0]).toBe("\ufeff");
    const lines = csv.trim().split("\r\n");
    const [headings, ...rows] = lines.map((line) => line.replaceAll('"', "").split(","));
    expect(headings.toSorted()).toEqual([
      "'=1+1",
      "Helped",
      "Meaning",
      "Missed",
      "Recalled",
      "Right first time",
      "Word",
      "Zoë",
    ]);
    expect(
      rows
        .slice(4)
        .map(([word]) => word)
        .toSorted(),
    ).toEqual(Object.keys(FRENCH).toSorted());
  });

  await test.step("one button deletes the class, and leaves the list", async () => {
    const report = teacher.url();
    await confirm(teacher, "Delete this lesson");
    await expect(notice(teacher)).toContainText("deleted");
    await expect(heading(zoe, "Nothing here")).toBeVisible();
    expect((await teacher.goto(report)).status()).toBe(404);
    await teacher.goto("/teach");
    await expect(link(teacher, "En classe")).toBeVisible();
  });
});

test("a file is uploaded, and one that cannot be read is told how to export", async ({ page }) => {
  const upload = async (name, buffer) => {
    await page.getByLabel("Or upload a file").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
    await button(page, "Preview").click();
  };
  await page.goto("/lists");
  await upload("words.pdf", Buffer.from("%PDF-1.7\n"));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("PDF");

  await upload("words.csv", Buffer.from("Word;Meaning\r\nélève;a pupil\r\ngarçon;a boy\r\n", "latin1"));
  await expect(page.getByRole("status")).toContainText(/1252/);
  await save(page, "From Excel");
  await expect(page.getByRole("term")).toHaveText(["élève", "garçon"]);
  await expect(page.getByRole("definition")).toHaveText(["a pupil", "a boy"]);
});
