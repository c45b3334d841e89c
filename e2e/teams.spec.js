// Teams, and players who have no device.

import { guess, key, missingFrom, pressKey, tries, wordFromClue } from "./support/games.js";
import { clearAndTap, findNext } from "./support/grid.js";
import { overflowing } from "./support/layout.js";
import { button, confirm, endGesture, heading, waitForAnswer } from "./support/page.js";
import { choose, codeOf, hostParty, join, roomLink, start, turnOn } from "./support/rooms.js";
import { expect, PHONE, test } from "./support/test.js";

async function addLocalSeats(page, names) {
  const box = page.getByLabel("A player or a team");
  // A lesson has the section open, and a party closed.
  await expect(box).toBeAttached();
  if (!(await box.isVisible())) await page.getByText("Players without a device").click();
  for (const name of names) {
    await box.fill(name);
    await box.press("Enter");
    await expect(page.locator(".roster")).toContainText(name);
  }
}

async function hurry(page, times) {
  for (let count = 0; count < times; count++) {
    await endGesture(page);
    await waitForAnswer(page, () => button(page, "Next").click());
  }
}

test("each team shares a board of its own", async ({ page: ada, newDevice }) => {
  const address = await hostParty(ada);
  const ben = await join(await newDevice(), address, "Ben");
  const cy = await join(await newDevice(), address, "Cy");
  await ada.getByText("Teams", { exact: true }).click();
  await waitForAnswer(ada, () => ada.getByLabel("Number of teams").selectOption("2"));
  for (const [name, team] of Object.entries({ Ada: "Red Diamonds", Ben: "Red Diamonds", Cy: "Blue Moons" })) {
    await ada.getByLabel("Move somebody").selectOption({ label: name });
    await endGesture(ada);
    await button(ada, team).click();
    await expect(cy.locator(".roster", { hasText: team })).toContainText(name);
  }
  await turnOn(ada, "Show the clue");
  await waitForAnswer(ada, () => ada.locator('[name="option.boards"]').selectOption("shared"));
  await start(ada);

  const word = await wordFromClue(ada);
  await pressKey(ada, missingFrom(word));
  await expect(tries(ben)).toHaveText("7 tries left");
  await expect(tries(cy)).toHaveText("8 tries left");
  await guess(ben, word);
  await expect(heading(ada, "Well done!")).toBeVisible();
  await expect(cy.locator(".lanes li").first()).toContainText("Red Diamonds");
  await expect(cy.locator("#game")).not.toContainText(word);
});

test.describe("at a whiteboard", () => {
  test.use({ viewport: { width: 1920, height: 1080 }, hasTouch: true, reducedMotion: "reduce" });

  test("a class with no devices plays a lesson by touch and by keyboard", async ({ page }, testInfo) => {
    async function fits(name) {
      await page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
      expect.soft(await overflowing(page, "main, main .btn:not(.no-script *), .key, .felt"), name).toEqual([]);
    }
    await page.goto("/host");
    await button(page, "Lesson with guests").click();
    await addLocalSeats(page, ["Window side", "Door side", "Back row"]);
    await waitForAnswer(page, () => page.getByRole("combobox", { name: "Words" }).selectOption({ label: "Animals" }));
    await page.getByRole("checkbox", { name: /^Against the clock/ }).uncheck();
    await page.getByRole("button", { name: /^Lesson match/ }).tap();
    await expect(page).toHaveURL(/\/board$/);
    await fits("intro");

    await hurry(page, 1);
    await expect(page.getByRole("timer")).toBeHidden();
    await waitForAnswer(page, () => page.getByRole("button", { name: /^Door side/ }).tap());
    await findNext(page, (path) => clearAndTap(page, path));
    await expect(page.locator(".bank .got")).toContainText("Door side");
    await fits("word-chain");
    await confirm(page, "End round");
    await hurry(page, 1);
    await expect(page.locator("#standings li")).toHaveText([/Door side.*100/]);

    await hurry(page, 2);
    await expect(page.locator(".relay .turn")).toHaveText("Window side");
    await fits("relay");
    await endGesture(page);
    await confirm(page, "End round");
    await hurry(page, 3);
    await fits("anagrams");
    await endGesture(page);
    await confirm(page, "End round");
    await hurry(page, 3);
    await expect(page.locator(".turn")).toHaveText("Window side’s turn");
    await waitForAnswer(page, () => page.keyboard.press("e"));
    await expect(page.locator(".turn")).toHaveText("Door side’s turn");
    await waitForAnswer(page, () => key(page, "q").tap());
    await expect(page.locator(".turn")).toHaveText("Back row’s turn");
    await fits("hangman");
  });
});

test("twelve names are shown whole at a whiteboard", async ({ page }) => {
  await page.goto("/host");
  await button(page, "Lesson with guests").click();
  const room = `/rooms/${codeOf(await roomLink(page))}`;
  const order = (data) => page.request.post(`/api/v1${room}/commands`, { data, failOnStatusCode: true });
  for (let number = 1; number <= 12; number++) await order({ type: "add_seat", name: `Table number ${number}` });
  await order({ type: "start" });
  await page.goto(`${room}/board`);
  const isWhole = (name) => name.scrollWidth <= name.clientWidth;
  for (const name of await page.locator(".switcher bdi").all()) expect(await name.evaluate(isWhole)).toBe(true);
  expect(await overflowing(page, "main, .switcher .btn")).toEqual([]);
});

test.describe("on one phone", () => {
  test.use(PHONE);

  test("a family passes it round the game show", async ({ page }) => {
    await hostParty(page);
    await addLocalSeats(page, ["Gran"]);
    await choose(page, "Monty Hall");
    await start(page);
    for (const [name, door] of [
      ["Ada", "Door 2"],
      ["Gran", "Door 2"],
      ["Gran", /Stick$/],
      ["Ada", /Switch$/],
    ]) {
      await expect(page.getByRole("button", { name: new RegExp(`^${name}`), pressed: true })).toBeVisible();
      await endGesture(page);
      await waitForAnswer(page, () => page.getByRole("button", { name: door }).tap());
    }
    await expect(page.getByRole("list", { name: "Door 2" })).toHaveText("Gran");
    await expect(page.locator("#status")).toContainText("The prize is behind door");
  });
});
