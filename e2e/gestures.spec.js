// The screen changes under the finger, and a gesture still does only what it was meant to.

import { door, guess, key, missingFrom, pressKey, rack, startAnagrams, tries } from "./support/games.js";
import * as grid from "./support/grid.js";
import { saveList, SEA } from "./support/lists.js";
import { doubleTap, inOneInstant, spotOf, waitUntilSent } from "./support/mishaps.js";
import { button, confirm, figure, heading, notice, status, verdict } from "./support/page.js";
import { choose, hostParty, join, roomLink, start } from "./support/rooms.js";
import { expect, PHONE, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const playList = async (page, words, game) =>
  page.goto(`${await saveList(page, words, Object.keys(words)[0])}/play/${game}`);

test.describe("a double tap", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) => page.clock.install());

  test("on any winning letter leaves the result on the screen", async ({ page }) => {
    // One letter from each part of the keyboard, where the result's buttons will be.
    for (const word of ["ox", "at", "up", "ow"]) {
      await playList(page, { [word]: "short" }, "hangman");
      await pressKey(page, word[0]);
      await doubleTap(page, await spotOf(key(page, word[1])));
      await waitUntilSent(page);
      await expect(verdict(page)).toHaveText("Well done!");
      await expect(page.getByRole("dialog")).toHaveCount(0);
    }
  });

  test("on a link does not go on to act on the next page", async ({ page }) => {
    await page.goto("/hangman/daily");
    const { x, y } = await spotOf(key(page, "e"));
    await page.goto("/");
    const link = page.getByRole("link", { name: /^Daily Hangman/ });
    // Where the next page will have a key.
    await link.evaluate(
      (element, { x, y }) => {
        Object.assign(element.style, { position: "fixed", zIndex: 1, left: `${x - 20}px`, top: `${y - 10}px` });
      },
      { x, y },
    );
    await inOneInstant(page, async () => {
      await page.touchscreen.tap(x, y);
      await page.waitForURL("/hangman/daily");
      await page.touchscreen.tap(x, y);
    });
    await waitUntilSent(page);
    await expect(page.locator(".key.hit, .key.miss")).toHaveCount(0);
  });

  test("cheats once", async ({ page }) => {
    await page.goto("/hangman");
    await doubleTap(page, await spotOf(button(page, "Cheat")));
    await waitUntilSent(page);
    await expect(tries(page)).toHaveText("7 tries left");
  });

  test("picks a door, and does not stick with it", async ({ page }) => {
    await page.goto("/monty-hall");
    await doubleTap(page, await spotOf(door(page, 2)));
    await waitUntilSent(page);
    await expect(door(page, "Switch")).toBeVisible();
  });

  test("skips one turn", async ({ page, newDevice }) => {
    const address = await hostParty(page);
    for (const name of ["Ben", "Cy"]) await join(await newDevice(), address, name);
    await start(page);
    await doubleTap(page, await spotOf(page.getByRole("button", { name: /^Skip/ })));
    await waitUntilSent(page);
    await expect(page.locator(".turn")).toContainText("Ben");
    await expect(notice(page)).toHaveText("The host skipped your turn. It cost you nothing.");
  });

  test("shows the votes, and does not ask again", async ({ page, newDevice }) => {
    await page.goto("/monty-hall/lab");
    await button(page, "Start a class lesson").tap();
    await join(await newDevice(), await roomLink(page), "Ben");
    await start(page);
    await doubleTap(page, await spotOf(button(page, "Show the votes")));
    await waitUntilSent(page);
    await expect(button(page, "Vote again")).toBeVisible();
  });

  test("that is really two quick letters plays both", async ({ page }) => {
    await playList(page, { harbour: "a port" }, "hangman");
    const spots = [await spotOf(key(page, "a")), await spotOf(key(page, "b"))];
    await inOneInstant(page, async () => {
      for (const { x, y } of spots) await page.touchscreen.tap(x, y);
    });
    await expect(page.locator(".key.hit")).toHaveText(["A", "B"]);
  });
});

test.describe("Word Chain", () => {
  test.use(PHONE);

  test("the finger that wins a board lifts on nothing", async ({ page }) => {
    await playList(page, { anchor: "it holds" }, "word-chain");
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const path = await grid.pathOf(page, "anchor");
    await grid.tap(page, path.slice(0, -1));
    const [spot] = await grid.cellCentres(page, path.slice(-1));
    // Wherever this board ends, Play again will appear under the finger.
    await page.evaluate(({ x, y }) => {
      const style = `position: fixed; z-index: 1; left: ${x - 40}px; top: ${y - 20}px`;
      document.styleSheets[0].insertRule(`.verdict form { ${style} }`, document.styleSheets[0].cssRules.length);
    }, spot);
    await touch("touchStart", spot);
    await expect(verdict(page)).toHaveText("Well done!");
    await touch("touchEnd");
    await button(page, "Play again").tap({ trial: true });
    await expect(page.getByRole("main")).toHaveAttribute("data-game-id", /round=1$/);
  });

  test("a short word is found after its own letters were tapped backwards", async ({ page }) => {
    await playList(page, { jay: "a bird", whale: "it dives" }, "word-chain");
    const path = await grid.pathOf(page, "jay");
    await grid.tap(page, [path[1], path[0], ...path]);
    await expect(grid.found(page)).toHaveCount(1);
  });

  for (const [how, trace] of Object.entries({
    typed: (page, word) => page.keyboard.type(word),
    tapped: async (page, word) => grid.tap(page, await grid.pathOf(page, word)),
  })) {
    test(`leftover letters do not spoil the next word that is ${how}`, async ({ page }) => {
      const list = { finger: "on a hand", fingernail: "on a finger", elbow: "in an arm", thumb: "it opposes" };
      await playList(page, list, "word-chain");
      await trace(page, "finger");
      await expect(status(page)).toContainText("FINGER scores");
      await expect(status(page)).toBeVisible();
      await trace(page, "elbow");
      await expect(grid.found(page)).toHaveCount(2);

      const [first] = await grid.pathOf(page, "thumb");
      await grid.tap(page, [first % 7 === 0 ? first + 1 : first - 1]);
      await trace(page, "thumb");
      await expect(grid.found(page)).toHaveCount(3);
    });
  }
});

test("a letter typed after using a menu is a guess", async ({ page }) => {
  await page.goto("/hangman");
  for (const [menu, label, letter] of [
    ["Difficulty", /^Hard/, "e"],
    ["Category", /^Animals/, "f"],
  ]) {
    const select = page.getByRole("combobox", { name: menu });
    const value = await select.getByRole("option", { name: label }).getAttribute("value");
    const game = await page.getByRole("main").getAttribute("data-game-id");
    page.once("dialog", (dialog) => dialog.accept());
    await select.focus();
    await select.selectOption(value);
    await expect(page.getByRole("main")).not.toHaveAttribute("data-game-id", game);
    page.removeAllListeners("dialog");
    await page.keyboard.press(letter);
    await expect(status(page)).toContainText(`${letter.toUpperCase()} is`);
    await expect(select).toHaveValue(value);
  }
});

test.describe("Anagrams", () => {
  test("Enter after clicking tiles sends the word", async ({ page }) => {
    await startAnagrams(page);
    for (const letter of "LIME") await button(rack(page), letter).click();
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText("LIME scores");
  });

  test("the copy of a letter that was clicked is the one that is greyed", async ({ page }) => {
    await playList(page, { otter: "it swims" }, "anagrams");
    const copies = button(rack(page), "T");
    await copies.last().click();
    await expect(copies).toHaveClass([/^tile$/, /used/]);
  });

  test("typed letters go with the game", async ({ page }) => {
    await startAnagrams(page);
    await page.getByLabel("Your word").fill("lim");
    await button(page, "Reset").click();
    await expect(page.getByLabel("Your word")).toHaveValue("");
  });
});

test("the Submit dialog opens on its field, and its error is in front", async ({ page }) => {
  await page.goto("/word-chain");
  await button(page, "Submit score").click();
  await expect(page.getByLabel("Name for the scoreboard")).toBeFocused();
  await page.keyboard.type("sh1t\n");
  await expect(notice(page)).toContainText("another name");
  const layer = (part) => part.evaluate((element) => Number(getComputedStyle(element).zIndex));
  expect(await layer(notice(page))).toBeGreaterThan(await layer(page.locator("#score")));
  await expect(page.getByLabel("Name for the scoreboard")).toHaveValue("sh1t");
});

test("a half-typed word is there again after a pause", async ({ page, newDevice }) => {
  const ben = await join(await newDevice(), await hostParty(page), "Ben");
  await choose(page, "Anagrams");
  await start(page);
  await ben.getByLabel("Your word").fill("med");
  await button(page, "Pause").click();
  await expect(ben.getByLabel("Your word")).toHaveCount(0);
  await button(page, "Resume").click();
  await expect(ben.getByLabel("Your word")).toBeFocused();
  await ben.keyboard.type("al\n");
  await expect(status(ben)).toContainText("MEDAL scores");
});

test.describe("work is not thrown away unasked", () => {
  test("by another picture", async ({ page }) => {
    await playList(page, { harbour: "a port" }, "hangman");
    await pressKey(page, missingFrom("harbour"));
    const drawing = await page.locator(".scenery svg").innerHTML();
    await page.getByRole("combobox", { name: "Picture" }).selectOption("balloons");
    await expect.poll(() => page.locator(".scenery svg").innerHTML()).not.toBe(drawing);
    await expect(tries(page)).toHaveText("7 tries left");
  });

  test("by Reset or Size", async ({ page }) => {
    await playList(page, SEA, "word-chain");
    await page.keyboard.type("anchor");
    await expect(grid.found(page)).toHaveCount(1);
    const questions = [];
    page.on("dialog", (dialog) => dialog.dismiss().then(() => questions.push(dialog.message())));
    await button(page, "Reset").click();
    await page.getByRole("combobox", { name: "Size" }).selectOption("9");
    await expect.poll(() => questions).toEqual(Array(2).fill("Start a new game? This one will be lost."));
    await expect(page.getByRole("combobox", { name: "Size" })).toHaveValue("7");
    await page.reload();
    await expect(grid.found(page)).toHaveCount(1);
  });

  test("by Quit or Exit, which is there during a game", async ({ page }) => {
    await startAnagrams(page);
    await guess(page, "lime");
    // Playwright says no to any question that is not listened for.
    await button(page, "Quit").click();
    await button(page, "Exit").click();
    await page.reload();
    await expect(figure(page, "Score")).toHaveText("8");
    await confirm(page, "Exit");
    await expect(heading(page, "Welcome to Anagrams")).toBeVisible();
  });
});

test("after Exit, Back shows nothing of the last person", async ({ page }) => {
  await startAnagrams(page);
  await button(page, "Exit").click();
  await expect(heading(page, "Welcome to Anagrams")).toBeVisible();
  for (let steps = 0; steps < 2; steps++) {
    await page.goBack();
    await expect(page.getByLabel("Name")).toHaveValue("");
    await expect(page.getByLabel("Email")).toHaveValue("");
  }
});

test("a setter can look at the word before setting it", async ({ page, newDevice }) => {
  await join(await newDevice(), await hostParty(page), "Ben");
  await choose(page, "Stump us");
  await start(page);
  await page.getByLabel("The secret word").fill("otter");
  await button(page, "Show").click();
  await expect(page.getByLabel("The secret word")).toHaveAttribute("type", "text");
});
