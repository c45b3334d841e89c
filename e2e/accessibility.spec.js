// Tours of every page and state. Each stop is checked by axe, and for sideways scrolling.

import { check, WINDOW } from "./support/accessibility.js";
import {
  door,
  finishHangman,
  guess,
  LETTERS,
  playDoors,
  pressKey,
  skipToTheTop,
  startAnagrams,
  wordFromClue,
} from "./support/games.js";
import { makeClass, signIn } from "./support/classes.js";
import * as grid from "./support/grid.js";
import { asText, beginHomework, preview, save, saveList, SEA, setHomework } from "./support/lists.js";
import { button, confirm, heading, link, notice, verdict, waitForAnswer } from "./support/page.js";
import { choose, codeOf, hostParty, join, openProjector, remove, roomLink, start, takeSeat } from "./support/rooms.js";
import { expect, TARGET, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });
test.describe.configure({ timeout: 180_000 });

test("the pages around the games", async ({ page }) => {
  for (const path of [
    "/",
    "/me",
    "/about",
    "/api/docs",
    "/host",
    "/monty-hall/lab",
    "/monty-hall/client",
    "/language",
    "/categories",
    "/categories/de_food",
    "/nowhere",
  ]) {
    await page.goto(path);
    await check(page, path);
  }
});

test("Anagrams", async ({ page }) => {
  await page.goto("/anagrams");
  await page.getByLabel("Name").fill("Ada");
  await page.getByLabel("Email").fill("ada@example");
  await button(page, "Start playing").click();
  await expect(page.getByText("Please give an email address")).toBeVisible();
  await check(page, "welcome, with a fault");
  await startAnagrams(page);
  await guess(page, "lime");
  await guess(page, "zoo");
  await check(page, "playing");
  await guess(page, TARGET);
  await check(page, "won");
});

test("Hangman", async ({ page, context }) => {
  await page.goto("/hangman");
  for (const letter of "eaz") await pressKey(page, letter);
  await context.setOffline(true);
  await page.keyboard.press("q");
  await expect(notice(page)).toContainText("Offline");
  await check(page, "playing, offline");
  await context.setOffline(false);
  await expect(notice(page)).toBeEmpty();
  await button(page, "Help").click();
  await check(page, "help");

  await page.goto("/hangman/daily");
  await finishHangman(page, (letter) => page.keyboard.press(letter), [...LETTERS].reverse());
  await page.getByText("The coach’s review").click();
  await check(page, "daily, over, with the coach");
  await page.goto("/me");
  await page.getByText("Delete everything about me").click();
  await check(page, "the player's page");
});

test("the console", async ({ page }) => {
  await page.goto("/console");
  for (const line of ["hangman", "x", "e", "z", "q", "e", "cheat"]) {
    await page.getByRole("textbox").fill(line);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("log")).toContainText("Cheater!");
  await check(page, "playing Hangman");
});

test("Word Chain", async ({ page }) => {
  await page.goto("/word-chain");
  await grid.findNext(page, (path, word) => grid.pickAndType(page, path, word));
  await waitForAnswer(page, () => button(page, "Hint").click());
  await grid.cells(page).first().click();
  await check(page, "playing");
  await confirm(page, "Give up");
  await expect(verdict(page)).toBeVisible();
  await check(page, "given up");
  await button(page, "Submit score").click();
  await check(page, "submitting a score");
  await page.keyboard.press("Escape");
  await grid.submitScore(page, "Ada");
  await link(page, "Scoreboard").click();
  await expect(heading(page, "Scoreboard")).toBeVisible();
  await check(page, "scoreboard");
  await button(page, "Edit").click();
  await check(page, "editing a score");
  await grid.openBoard(page, 15);
  await check(page, "the largest board");
});

test("Monty Hall", async ({ page }) => {
  await page.goto("/monty-hall");
  await waitForAnswer(page, () => door(page, 1).click());
  await check(page, "stick or switch");
  await waitForAnswer(page, () => door(page, "Switch").click());
  await check(page, "over");
  await waitForAnswer(page, () => page.getByRole("combobox", { name: "Doors" }).selectOption("100"));
  await waitForAnswer(page, () => door(page, 1).click());
  await check(page, "a hundred doors");
});

test("a party room", async ({ page, newDevice }) => {
  const address = await hostParty(page);
  const ben = await newDevice(WINDOW);
  await ben.goto(address);
  await takeSeat(ben, "Bartholomew-Maximus");
  await choose(page, "Little ones");
  await check(ben, "waiting");
  for (const summary of ["All the rules", "Room settings"]) await page.getByText(summary).click();
  await check(page, "lobby");
  const projector = await openProjector(page);
  await check(projector, "projector, lobby");

  await start(page);
  const word = await wordFromClue(page);
  await pressKey(page, word[0]);
  await check(page, "host, waiting for a turn");
  await check(projector, "projector, playing");
  await button(page, "Pause").click();
  await expect(heading(ben, "Paused")).toBeVisible();
  await check(ben, "paused");
  await button(page, "Resume").click();
  await guess(ben, word);
  await check(ben, "results");
  await check(projector, "projector, results");
  await remove(page, "Bartholomew-Maximus");
  await expect(ben.getByText("The host has removed you")).toBeVisible();
  await check(ben, "the door, after removal");
  await link(page, "A page to share").click();
  await expect(heading(page, "Hangman results")).toBeVisible();
  await check(page, "shared results");
});

test("a probability lesson", async ({ page, newDevice }) => {
  await page.goto("/monty-hall/lab");
  await button(page, "Start a class lesson").click();
  const ben = await join(await newDevice(WINDOW), await roomLink(page), "Ben");
  const projector = await openProjector(page);
  await start(page);
  await expect(button(ben, "Sticking")).toBeVisible();
  await check(ben, "ballot");
  await check(page, "teacher, before any game");
  await button(ben, "Sticking").click();
  await playDoors(ben, "Switch");
  await button(page, "Show the votes").click();
  await expect(projector.getByRole("table", { name: "Before playing" })).toBeVisible();
  await check(ben, "pupil");
  await check(projector, "projector, chart and votes");
});

test("word lists", async ({ page }) => {
  await page.goto("/lists");
  await check(page, "pasting");
  await preview(page, `${asText(SEA)}\nanchor\tagain\nox\ta strong animal`);
  await check(page, "preview, with warnings");
  await save(page, "The sea");
  const list = page.url();
  await check(page, "saved");
  for (const sheet of ["word-chain?sheet=1&key", "anagrams?sheet=1"]) {
    await page.goto(`${list}/worksheet/${sheet}`);
    await check(page, `worksheet ${sheet}`);
  }
});

test("homework", async ({ page, newDevice }) => {
  await saveList(page, SEA);
  const address = await setHomework(page, "Word Chain");
  const pupil = await newDevice(WINDOW);
  await pupil.goto(address);
  await check(pupil, "beginning");
  await beginHomework(pupil, address, "Ben");
  await pupil.keyboard.type("anchor");
  await expect(grid.found(pupil)).toHaveCount(1);
  await check(pupil, "clues in the bank");
  await confirm(pupil, "Give up");
  await expect(verdict(pupil)).toBeVisible();
  await page.reload();
  await check(page, "report");
  await button(pupil, "Not you?").click();
  await check(pupil, "handing over");
  await pupil.goto("/");
  await check(pupil, "the front page with homework");
});

test("Recall", async ({ page }) => {
  await preview(page, "l’élève\ta pupil\nle garçon\t👦", "French");
  await save(page, "En classe");
  const list = page.url();
  await page.goto(`${list}/homework?game=recall`);
  await check(page, "a homework's rules");
  await page.goto(`${list}/play/recall`);
  await check(page, "a new word");
  while (await button(page, "Next").count()) await waitForAnswer(page, () => button(page, "Next").click());
  await check(page, "choices");
  await page.goto(`${list}/play`);
  await page.getByRole("button", { name: /^Pairs/ }).click();
  await check(page, "pairs");
  await waitForAnswer(page, () => page.getByLabel("Questions").selectOption("Type"));
  await check(page, "a question");
  while (await button(page, "Hint").isEnabled()) await waitForAnswer(page, () => button(page, "Hint").click());
  await check(page, "tiles");
  await page.getByRole("textbox").fill("eleve");
  await waitForAnswer(page, () => button(page, "Check").click());
  await check(page, "a correction");
  await confirm(page, "Stop");
  await expect(heading(page, "Stopped for now")).toBeVisible();
  await check(page, "the end");
});

test("a class", async ({ page, newDevice }) => {
  const list = await saveList(page, SEA);
  const { address, cards } = await makeClass(page, "7A", "Ada\nBo");
  await check(page, "its pupils");
  await page.goto(list);
  await setHomework(page, "Recall");
  const pupil = await signIn(await newDevice(WINDOW), cards.Ada);
  await check(pupil, "a pupil's page");
  await pupil.locator("#homework a").click();
  await skipToTheTop(pupil);
  await waitForAnswer(pupil, () => button(pupil, "Don’t know").click());
  for (const url of [address, `${address}/markbook`, `${address}/cards`, "/teach"]) {
    await page.goto(url);
    await check(page, url);
  }
  await pupil.goto(address);
  await button(pupil, "Change pupil").click();
  await check(pupil, "signing in");
  await link(pupil, "Ada").click();
  await check(pupil, "a PIN");
});

test("a match in teams, with a seat that has no device", async ({ page: host, newDevice }) => {
  const address = await hostParty(host);
  const ben = await join(await newDevice(WINDOW), address, "Ben");
  const screen = await openProjector(host);
  const order = async (data) => {
    await expect(await host.request.post(`/api/v1/rooms/${codeOf(address)}/commands`, { data })).toBeOK();
    for (const page of [host, ben, screen]) await page.reload();
  };
  await order({ type: "add_seat", name: "Gran" });
  await order({ type: "teams", count: 2 });
  for (const summary of ["Teams", "Players without a device", "Build your own match"]) {
    await host.getByText(summary, { exact: true }).click();
  }
  await check(host, "the lobby");

  const rounds = [
    { game: "monty-hall", options: { show_games: 1, game_seconds: null } },
    { game: "anagrams", options: { word_count: 3, game_seconds: null } },
  ];
  await order({ type: "match", rounds, break_seconds: 600, introduce: true });
  await check(ben, "an introduction");
  await order({ type: "start" });
  await check(host, "the game show");
  await order({ type: "end" });
  await order({ type: "start" });
  await guess(ben, TARGET);
  await check(screen, "a race on the big screen");
  await order({ type: "end" });
  await check(screen, "a reveal");
  await order({ type: "hurry" });
  await check(ben, "the podium");
  await ben.goto(await ben.getByRole("textbox", { name: "Share these results" }).inputValue());
  await check(ben, "its page");
});
