import { guess, missingFrom, pressKey, tries, wordFromClue } from "./support/games.js";
import { button, confirm, figure, heading, link, notice, status, verdict } from "./support/page.js";
import { choose, codeOf, hostParty, join, remove, start, takeSeat, turnOn } from "./support/rooms.js";
import { expect, TARGET, test } from "./support/test.js";

const turn = (page) => page.locator(".turn");

/** The round's results, as `{name: points}`. */
async function results(page) {
  await expect(heading(page, "Results")).toBeVisible();
  const names = await page.locator(".ranks .name").allTextContents();
  const points = await page.locator(".ranks .points").allTextContents();
  return Object.fromEntries(names.map((name, index) => [name, parseInt(points[index])]));
}

test("a whole evening", async ({ page: ada, newDevice, server }) => {
  const ben = await newDevice();
  const cy = await newDevice();
  const address = await hostParty(ada);
  const code = codeOf(address);

  await test.step("friends join by link and by code", async () => {
    await expect(ada.getByRole("img", { name: `QR code for ${server.url}/rooms/${code}` })).toBeVisible();
    await join(ben, address, "Ben");
    await cy.goto("/");
    await cy.getByLabel("Got a code?").fill(await ada.getByText(/^\d{3} \d{4}$/).textContent());
    await button(cy, "Join").tap();
    await takeSeat(cy, "Cy");
    for (const page of [ada, ben]) await expect(heading(page, "3 players")).toBeVisible();
  });

  await test.step("changes to the rules show at once", async () => {
    await turnOn(ada, "Show the clue");
    await ada.getByRole("combobox", { name: /^Tries/ }).selectOption("5");
    for (const page of [ben, cy]) {
      await expect(figure(page, "Tries")).toHaveText("5");
      await expect(figure(page, "Show the clue")).toHaveText("Yes");
    }
  });

  await test.step("the turn goes round", async () => {
    await start(ada);
    await expect(turn(ben)).toHaveText("Ada’s turn");
    await ben.keyboard.press("e");
    await expect(notice(ben)).toHaveText("It is not your turn.");
    await pressKey(ada, (await wordFromClue(ada))[0]);
    await expect(turn(ben)).toHaveText("Your turn");
    await pressKey(ben, missingFrom(await wordFromClue(ben)));
    await expect(tries(ben)).toHaveText("4 tries left");
    await expect(turn(cy)).toHaveText("Your turn");
  });

  await test.step("a reload keeps the seat and the board", async () => {
    const board = await status(ben).textContent();
    await ben.reload();
    await expect(status(ben)).toHaveText(board);
    await expect(ada.locator(".standings li")).toHaveCount(3);
  });

  await test.step("a removed player is told why, and the turn moves on", async () => {
    await remove(ada, "Cy");
    await expect(cy.getByText("The host has removed you from this room.")).toBeVisible();
    await expect(turn(ada)).toHaveText("Your turn");
    await expect(turn(ben)).toHaveText("Ada’s turn");
  });

  await test.step("a crash of the server loses nothing", async () => {
    await server.kill();
    for (const page of [ada, ben]) await expect(notice(page)).toContainText("Reconnecting");
    await server.start();
    for (const page of [ada, ben]) await expect(notice(page)).toBeEmpty();
    await guess(ada, await wordFromClue(ada));
    await expect(turn(ben)).toHaveText("Your turn");
    await expect(tries(ben)).toHaveText("4 tries left");
  });

  const first = await test.step("everyone sees the results", async () => {
    const adasWord = await wordFromClue(ada);
    const bensWord = await wordFromClue(ben);
    await guess(ben, bensWord);
    const scores = await results(ada);
    expect(scores).toMatchObject({ Ada: 2 * adasWord.length + 4 * 5, Ben: 2 * bensWord.length + 4 * 4 });
    await ben.reload();
    expect(await results(ben)).toEqual(scores);
    await cy.goto(await link(ada, "A page to share").getAttribute("href"));
    await expect(cy.getByText(`${bensWord} solved`)).toBeVisible();
    return scores;
  });

  await test.step("the next game has the same players, and adds to their totals", async () => {
    await button(ada, "Change game or rules").click();
    await choose(ada, "Anagrams");
    await expect(ben.getByText("Next up: Anagrams.")).toBeVisible();
    await start(ada);
    await guess(ben, "medal");
    await guess(ben, TARGET);
    await confirm(ben, "Finish");
    await expect(verdict(ben)).toHaveText("Well done!");
    await confirm(ada, "Quit");
    expect(await results(ada)).toEqual({ Ben: 75, Ada: 0 });
    const forFirst = (own, other) => (own === 0 ? 0 : own >= other ? 100 : 50);
    await expect(ben.locator("#own-board b")).toHaveText([
      `${forFirst(first.Ben, first.Ada) + 100}`,
      `${forFirst(first.Ada, first.Ben)}`,
    ]);
    await expect(ben).toHaveURL(address);
  });
});
