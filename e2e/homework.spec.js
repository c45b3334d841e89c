import { BUILT_IN_CLUES, guess, key, recall, wordFromClue } from "./support/games.js";
import { beginHomework, saveList, SEA, setHomework } from "./support/lists.js";
import {
  button,
  cellsOfRow,
  confirm,
  endGesture,
  heading,
  link,
  notice,
  status,
  verdict,
  waitForAnswer,
} from "./support/page.js";
import { expect, test } from "./support/test.js";

test("a missed word comes back, the homework ends, and the report tells", async ({ page: teacher, newDevice }) => {
  await saveList(teacher, SEA);
  const address = await setHomework(teacher, "Hangman");
  const pupil = await newDevice();
  await beginHomework(pupil, address, "Ben");
  await expect(status(pupil)).toContainText("Type the whole word first");
  await expect(button(pupil, "Cheat")).toHaveCount(0);

  const missed = await wordFromClue(pupil, SEA);
  for (const letter of "zxqkjwyv") await waitForAnswer(pupil, () => key(pupil, letter).tap());
  for (const done of [0, 1, 2]) {
    await expect(pupil.getByText(`${done} of 3 words done`)).toBeVisible();
    await pupil.reload();
    await button(pupil, "Next").tap();
    await expect(verdict(pupil)).toBeHidden();
    await guess(pupil, await wordFromClue(pupil, SEA));
  }
  await expect(pupil.getByText("All done!")).toBeVisible();
  await expect(button(pupil, "Next")).toHaveCount(0);

  await teacher.reload();
  await expect(heading(teacher, "1 of 1 finished")).toBeVisible();
  await expect(teacher.locator("#weak-words li")).toContainText([missed]);
  for (const word of Object.keys(SEA)) {
    await expect(cellsOfRow(teacher, word).last()).toHaveText(word === missed ? "missed, and solved" : "recalled");
  }

  await test.step("one press makes a list of the weak words", async () => {
    const report = teacher.url();
    await button(teacher, "Revise the weakest words").click();
    await expect(teacher.getByRole("term")).toHaveText([missed]);
    await expect(teacher.getByRole("definition")).toHaveText([SEA[missed]]);
    await teacher.goto(report);
    await endGesture(teacher);
  });

  await confirm(teacher, "Delete this homework");
  await expect(notice(teacher)).toContainText("deleted");
  expect((await pupil.goto(address)).status()).toBe(404);
});

test("two pupils share a device, mend a name, and find their way back", async ({ page: teacher, newDevice }) => {
  await saveList(teacher, SEA);
  const address = await setHomework(teacher, "Recall");
  const tablet = await newDevice();
  const bar = tablet.locator(".homework-bar");
  const changePupil = async (choose) => {
    await endGesture(tablet);
    await button(tablet, "Not you?").tap();
    await endGesture(tablet);
    await choose();
    await expect(tablet.getByRole("dialog")).toBeHidden();
  };
  await beginHomework(tablet, address, "Adda");
  await recall(tablet, SEA);
  await changePupil(async () => {
    await tablet.getByText("the name is spelled wrong").tap();
    await tablet.getByLabel("A nickname that your teacher will know", { exact: true }).fill("Ada");
    await button(tablet, "Save").tap();
  });

  await changePupil(async () => {
    await tablet.getByLabel("Somebody new").fill("Bo");
    await button(tablet, "Begin my own homework").tap();
  });
  await expect(bar).toContainText("Bo");
  await expect(tablet.getByText("0 of 3")).toBeVisible();
  for (let count = 0; count < 3; count++) await recall(tablet, SEA);
  await changePupil(() => button(tablet, "Ada").tap());
  await expect(tablet.getByRole("main")).toContainText(/Ada.*1 of 3/);

  await tablet.goto("/");
  await link(tablet, "Recall: This week").tap();
  await expect(tablet.getByRole("main")).toContainText(/Ada.*1 of 3/);
  await teacher.reload();
  await expect(teacher.locator("#finished li")).toHaveText(["Bo", "Ada 1 of 3"]);
});

test("homework for young children has small letters and no Game over", async ({ page: teacher, newDevice }) => {
  await saveList(teacher, SEA);
  const pupil = await newDevice();
  await beginHomework(pupil, await setHomework(teacher, "Word Chain", "Young children"), "Tim");
  await expect(pupil.getByRole("grid")).toHaveText(/^[a-z]+$/);
  await confirm(pupil, "Give up");
  await expect(heading(pupil, "Good try!")).toBeVisible();
  await expect(pupil.getByText("0 of 3 words done")).toBeVisible();
});

test("thirty pupils fit a laptop, under headings that stay in view", async ({ page: teacher, playwright, baseURL }) => {
  await teacher.setViewportSize({ width: 1280, height: 720 });
  const words = Object.entries(BUILT_IN_CLUES).filter((_, index) => index % 80 === 0);
  await saveList(teacher, Object.fromEntries(words));
  const id = (await setHomework(teacher, "Word Chain")).split("/").at(-1);
  const api = await playwright.request.newContext({ baseURL });
  for (let number = 1; number <= 30; number++) {
    const { token } = await (await api.post("/api/v1/players", { data: { name: "Pupil" } })).json();
    const post = (path, data) => api.post(`/api/v1${path}`, { data, headers: { authorization: `Bearer ${token}` } });
    const { code } = await (await post(`/homework/${id}/room`, { name: `Alexandra ${number}` })).json();
    await post(`/rooms/${code}/commands`, { type: "end" });
  }

  await teacher.reload();
  const table = teacher.getByRole("region", { name: "Each pupil by each word" });
  expect(await table.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  await table.evaluate((element) => element.scrollIntoView() ?? element.scrollTo(0, element.scrollHeight));
  await expect(teacher.getByRole("columnheader", { name: "Alexandra 30" })).toBeInViewport({ ratio: 0.9 });
  await link(teacher, "Next").click();
  await expect(teacher.getByText(/^Words 51 to/)).toBeVisible();
});
