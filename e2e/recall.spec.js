import { wordFromClue } from "./support/games.js";
import { beginHomework, preview, save, saveList, SEA, setHomework } from "./support/lists.js";
import { button, endGesture, figure, heading, notice, status, verdict, waitForAnswer } from "./support/page.js";
import { expect, PHONE, test } from "./support/test.js";
import { giveVoices } from "./support/voices.js";

const box = (page) => page.locator("#answer");

async function answer(page, text) {
  await page.keyboard.type(text);
  await waitForAnswer(page, () => page.keyboard.press("Enter"));
}

async function playFrench(page, line) {
  await preview(page, line, "French");
  await save(page, "En classe");
  await page.goto(`${page.url()}/play/recall`);
  await typeOnly(page);
  await page.reload();
}

const typeOnly = (page) => waitForAnswer(page, () => page.getByLabel("Questions").selectOption("Type"));

test("a whole round needs only the keyboard, and a second Enter skips no correction", async ({ page }) => {
  await page.clock.install();
  await page.goto(`${await saveList(page, SEA)}/play/recall`);
  await typeOnly(page);
  await page.reload();
  await expect(box(page)).toBeFocused();
  const missed = await wordFromClue(page, SEA);

  await page.clock.pauseAt(Date.now() + 60_000);
  await answer(page, `${missed}x`);
  await page.keyboard.press("Enter");
  await page.clock.resume();
  await endGesture(page);
  await expect(status(page)).toContainText("Nearly! Look at the spelling.");
  await expect(page.locator(".typed mark")).toHaveText("x");
  await answer(page, "");

  for (const done of [0, 1, 2]) {
    await expect(page.getByText(`${done} of 3`)).toBeVisible();
    await expect(box(page)).toBeFocused();
    await answer(page, await wordFromClue(page, SEA));
  }
  await expect(verdict(page)).toHaveText("Well done!");
  await expect(figure(page, "Best run")).toHaveText("3");
  await expect(page.locator(".to-practise dt")).toHaveText([missed]);
  await expect(notice(page)).toHaveText("");

  await endGesture(page);
  await page.keyboard.press("Enter");
  await expect(page.getByText("0 of 3")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("special letters and buttons leave the keyboard up, and the box stays still", async ({ page }) => {
    await playFrench(page, "élève\ta pupil");
    await box(page).tap();
    const place = await box(page).boundingBox();
    await page.keyboard.type("elve");
    await waitForAnswer(page, () => button(page, "Check").tap());
    await expect(page.locator(".shown")).toHaveText("élève");
    expect(await box(page).boundingBox()).toEqual(place);
    await endGesture(page);
    await waitForAnswer(page, () => button(page, "Next").tap());

    await button(page, "é").tap();
    await page.keyboard.type("l");
    await button(page, "è").tap();
    await expect(box(page)).toBeFocused();
    await answer(page, "ve");
    await expect(verdict(page)).toHaveText("Well done!");
  });

  test("hints climb to tiles, which spell the word by taps alone", async ({ page }) => {
    await playFrench(page, "le bébé\t👶");
    await expect(page.locator(".picture")).toHaveAttribute("src", /\.svg$/);
    for (let hints = 0; hints < 3; hints++) {
      await waitForAnswer(page, () => button(page, "Hint").tap());
      await endGesture(page);
    }
    const freeTile = (letter) => page.locator(`.tile[data-letter="${letter}"]:not(.used)`).first();
    await freeTile("b").tap();
    await page.locator(".tile.used").tap();
    for (const letter of "lebébé") await freeTile(letter).tap();
    await button(page, "Check").tap();
    await expect(figure(page, "Score")).toHaveText("5");
  });
});

test("a spelling list is spoken once, and again on request", async ({ page }) => {
  const spoken = await giveVoices(page, ["en-GB", "fr-FR"]);
  await playFrench(page, "oiseau");
  await expect.poll(spoken).toEqual(["fr-FR oiseau"]);
  await expect(page.getByRole("main")).not.toContainText("oiseau");
  await waitForAnswer(page, () => button(page, "Hint").click());
  await button(page, "Hear it again").click();
  expect(await spoken()).toEqual(["fr-FR oiseau", "fr-FR oiseau"]);
  await expect(page.locator("#no-voice")).toBeHidden();
});

test("a device with no voice for the language says so", async ({ page }) => {
  const spoken = await giveVoices(page, ["en-GB"]);
  await playFrench(page, "oiseau");
  await expect(page.getByText("This device has no voice for French.")).toBeVisible();
  expect(await spoken()).toEqual([]);
});

test("it plays without a list", async ({ page }) => {
  await page.goto("/recall");
  await expect(heading(page, "Recall")).toBeVisible();
  await expect(page.getByText("0 of 10")).toBeVisible();
  await expect(page.getByText("A new word to remember")).toBeVisible();
});

test("a word climbs the ladder by the keyboard alone, with one bar and a sound for each answer", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.notes += 1);
  });
  const words = { anchor: SEA.anchor, harbour: SEA.harbour };
  await saveList(page, words);
  await beginHomework(page, await setHomework(page, "Recall"), "Ada");
  await expect(page.locator("progress")).toHaveCount(1);
  const tasks = [];
  while (!(await verdict(page).count())) {
    await page.clock.runFor(500);
    const prompt = await page.locator(".flashcard :is(.shown, .clue)").first().textContent();
    const right = words[prompt] ?? (await wordFromClue(page, words));
    const place = (await page.locator(".choice bdi").allTextContents()).indexOf(right);
    if (prompt === "anchor" || right === "anchor") tasks.push(await page.locator(".flashcard small").textContent());
    if (await box(page).count()) await answer(page, right);
    else await waitForAnswer(page, () => page.keyboard.press(place < 0 ? "Enter" : String(place + 1)));
  }
  const [meet, choose, type] = ["A new word to remember", "What does this mean?", "What is the word for this?"];
  expect(tasks).toEqual([meet, choose, type, "Build the word", type]);
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(8);
});
