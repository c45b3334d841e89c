import * as grid from "./support/grid.js";
import { beginHomework, FEW, saveList, SEA, setHomework } from "./support/lists.js";
import { button, confirm, endGesture, figure, notice, status, tabTo, verdict, waitForAnswer } from "./support/page.js";
import { expect, PHONE, test } from "./support/test.js";

async function expectWon(page) {
  await expect(verdict(page)).toHaveText("Well done!");
  await expect(figure(page, "Words")).toHaveText("5 of 5");
  await expect(page.locator(".trail.kept")).toHaveCount(5);
}

/** Every word here is long, so a short selection completes none. */
async function openBoardOfLongWords(page) {
  await page.goto(`${await saveList(page, SEA)}/play/word-chain`);
  await expect(grid.cells(page)).toHaveCount(49);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Drags a finger through the cells, and returns a function that lifts it. */
  async function drag(page, path) {
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [first, ...rest] = await grid.cellCentres(page, path);
    await touch("touchStart", first);
    let last = first;
    for (const point of rest) {
      // A little to one side of the corner, and so inside a neighbour when the step is diagonal.
      await touch("touchMove", { x: (last.x + point.x) / 2 + 2, y: (last.y + point.y) / 2 - 2 });
      await touch("touchMove", point);
      last = point;
    }
    return () => touch("touchEnd");
  }

  test("taps alone finish a board", async ({ page }) => {
    await grid.openBoard(page, 5);
    await grid.finishBoard(page, (path) => grid.clearAndTap(page, path));
    await expectWon(page);
  });

  test("drags finish a board", async ({ page }) => {
    await grid.openBoard(page, 5);
    await grid.finishBoard(page, async (path) => {
      if (await grid.selected(page).count()) await button(page, "Clear").tap();
      const lift = await drag(page, path);
      await lift();
    });
    await expectWon(page);
  });

  test("a stray tap does not spoil a hidden word that is dragged", async ({ page }) => {
    await page.goto(`${await saveList(page, FEW)}/play/word-chain`);
    await waitForAnswer(page, () => page.locator('[name="option.hidden"]').selectOption("true"));
    await expect(page.getByRole("combobox", { name: "Size" }).getByRole("option")).toHaveText(["5", "6", "7", "8"]);
    const path = await grid.pathOf(page, "otter");
    await grid.tap(page, [await grid.strayBeside(page, path)]);
    const lift = await drag(page, path);
    await lift();
    await expect(grid.found(page)).toContainText(["otter"]);
  });

  test("a diagonal drag does not catch the neighbours", async ({ page }) => {
    await openBoardOfLongWords(page);
    await drag(page, [0, 8, 16, 10]);
    const selectedNames = () => grid.selected(page).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
    await expect.poll(selectedNames).toEqual(["a1", "b2", "d2", "c3"]);
  });

  test("the last letter again removes it, and Clear removes all", async ({ page }) => {
    await openBoardOfLongWords(page);
    await grid.tap(page, [0, 1, 2]);
    await expect(grid.selected(page)).toHaveCount(3);
    await grid.tap(page, [2]);
    await expect(grid.selected(page)).toHaveCount(2);
    await expect(grid.cells(page).nth(2)).toHaveAttribute("aria-selected", "false");
    await button(page, "Clear").tap();
    await expect(grid.selected(page)).toHaveCount(0);
  });

  test("after giving up, a picked word stays marked while the page scrolls", async ({ page }) => {
    await grid.openBoard(page, 12);
    await endGesture(page);
    page.once("dialog", (dialog) => dialog.accept());
    await button(page, "Give up").tap();
    await endGesture(page);
    await grid.bank(page).last().tap();
    const marked = page.locator(".answer-path.picked");
    await expect(marked).toHaveCount(1);
    await grid.cells(page).nth(72).scrollIntoViewIfNeeded();
    const lift = await drag(page, [60, 72, 84]);
    await lift();
    await expect(marked).toHaveCount(1);
  });

  test("a word can be tapped on the largest board", async ({ page }) => {
    await grid.openBoard(page, 15);
    await expect(grid.bank(page)).toHaveCount(45);
    await grid.findNext(page, (path) => grid.tap(page, path));
  });

  for (const shown of ["words", "clues"]) {
    test(`CAR does not interrupt CARROT, with ${shown} in the bank`, async ({ page }) => {
      const list = await saveList(page, { car: "it has four wheels", carrot: "an orange root", level: "flat" });
      if (shown === "words") await page.goto(`${list}/play/word-chain`);
      else await beginHomework(page, await setHomework(page, "Word Chain"), "Ben");
      expect((await page.content()).includes("carrot"), "the page holds the word").toBe(shown === "words");

      const path = await grid.pathOf(page, "carrot");
      await grid.tap(page, path.slice(0, 3));
      await expect(grid.found(page)).toHaveText([/^car,/]);
      await expect(grid.selected(page)).toHaveCount(3);
      await grid.tap(page, path.slice(3));
      await expect(grid.found(page)).toHaveCount(2);
      await expect(grid.selected(page)).toHaveCount(0);
    });
  }
});

test("arrows and space finish a board", async ({ page }) => {
  await grid.openBoard(page, 5);
  await tabTo(grid.cells(page).first());
  let cursor = [0, 0];
  const moveCursor = async (distance, backKey, forwardKey) => {
    const key = distance < 0 ? backKey : forwardKey;
    for (let presses = 0; presses < Math.abs(distance); presses++) await page.keyboard.press(key);
  };
  await grid.finishBoard(page, async (path) => {
    await page.keyboard.press("Escape");
    for (const next of path.map((cell) => grid.place(cell, 5))) {
      await moveCursor(next[0] - cursor[0], "ArrowUp", "ArrowDown");
      await moveCursor(next[1] - cursor[1], "ArrowLeft", "ArrowRight");
      await page.keyboard.press("Space");
      cursor = next;
    }
  });
  await expectWon(page);
});

test("typing finishes a board", async ({ page }) => {
  await grid.openBoard(page, 5);
  await grid.finishBoard(page, (path, word) => grid.pickAndType(page, path, word));
  await expectWon(page);
});

test("a letter that is left over does not spoil a typed word", async ({ page }) => {
  await grid.openBoard(page, 6);
  await grid.findNext(page, async (path, word) => {
    await grid
      .cells(page)
      .nth(await grid.strayBeside(page, path))
      .click();
    await grid.cells(page).nth(path[0]).click();
    await page.keyboard.type(
      word
        .toLowerCase()
        .replace(/[^a-z]/g, "")
        .slice(1),
    );
  });

  await page.goto(`${await saveList(page, FEW)}/play/word-chain`);
  await grid.findNext(page, async (path, word) => {
    const stray = (await grid.letters(page))[await grid.strayBeside(page, path)];
    await page.keyboard.type(stray + word);
  });
});

test("in a ranked game, typing a word does not look for it", async ({ page }) => {
  await grid.openBoard(page, 8);
  const [corner] = await grid.letters(page);
  const word = (await grid.unfound(page).allTextContents()).find(
    (word) => word[0] !== corner && !word.includes(corner),
  );
  await page.keyboard.type(word);
  await expect(notice(page)).toContainText("first letter");
  await expect(grid.selected(page)).toHaveCount(0);
  await expect(grid.found(page)).toHaveCount(0);
});

test("a hint marks a start and halves the word, and giving up draws the rest", async ({ page }) => {
  await openBoardOfLongWords(page);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("starts in ring 1.");
  const hint = await status(page).textContent();
  const [, word] = hint.match(/(\w+) starts in/);
  await expect(page.locator(".cells .hinted")).toHaveAttribute("data-ring", "1");
  await expect(page.locator(".cells .hinted")).toHaveText(word[0]);
  await page.keyboard.type(word.toLowerCase());
  await expect(grid.found(page)).toHaveCount(1);

  await confirm(page, "Give up");
  await expect(verdict(page)).toHaveText("Game over");
  await expect(figure(page, "Score")).toHaveText(`${word.length * 5}`);
  await expect(page.locator(".answer-path")).toHaveCount(2);
});

test("size, category and progress survive a reload, and Reset keeps the first two", async ({ page }) => {
  const expectSettings = async () => {
    await expect(page.getByRole("combobox", { name: "Size" })).toHaveValue("6");
    await expect(page.getByRole("combobox", { name: "Category" })).toHaveValue("animals");
    await expect(page.getByRole("heading", { name: /^animals/i })).toBeVisible();
  };
  await page.goto("/word-chain");
  await page.getByRole("combobox", { name: "Category" }).selectOption("animals");
  await page.getByRole("combobox", { name: "Size" }).selectOption("6");
  await expect(grid.cells(page)).toHaveCount(36);
  await grid.findNext(page, (path, word) => grid.pickAndType(page, path, word));
  const letters = await grid.letters(page);
  const found = await grid.found(page).allTextContents();

  await page.reload();
  await expectSettings();
  await expect(grid.found(page)).toHaveText(found);
  expect(await grid.letters(page)).toEqual(letters);

  await confirm(page, "Reset");
  await expect(grid.found(page)).toHaveCount(0);
  await expectSettings();
  expect(await grid.letters(page)).not.toEqual(letters);
});
