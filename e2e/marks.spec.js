import { check, WINDOW } from "./support/accessibility.js";
import { makeClass, signIn } from "./support/classes.js";
import { recall } from "./support/games.js";
import { asText, SEA } from "./support/lists.js";
import { button, cellsOfRow, confirm, endGesture, heading, link, notice, waitForAnswer } from "./support/page.js";
import { start } from "./support/rooms.js";
import { expect, test } from "./support/test.js";

const post = async (page, route, data) => (await page.request.post(`/api/v1${route}`, { data })).json();

async function classWithList(teacher) {
  const { address, cards } = await makeClass(teacher, "7A", "Ada\nBo\nCy");
  const list = await post(teacher, "/lists", { name: "The sea", text: asText(SEA) });
  return { address, cards, list, code: address.split("/").pop() };
}

test("a report has the whole class and what they typed, and loses a stray name", async ({ newDevice }) => {
  const teacher = await newDevice({ ...WINDOW, timezoneId: "America/Los_Angeles" });
  const { address, cards, list, code } = await classWithList(teacher);
  await link(teacher, "Settings").click();
  await expect(teacher.getByLabel("Time zone")).toHaveValue("America/Los_Angeles");
  const homework = await post(teacher, "/homework", { list: list.id, game: "recall", class: code });

  const phone = await signIn(await newDevice(), cards.Ada);
  await phone.locator("#homework a").tap();
  await phone.locator("#answer").fill("<b>kraken");
  await waitForAnswer(phone, () => phone.locator("#answer").press("Enter"));
  await endGesture(phone);
  await waitForAnswer(phone, () => phone.keyboard.press("Enter"));
  for (let count = 0; count < 3; count++) await recall(phone, SEA);
  await link(phone, "Your page").tap();
  await expect(phone.getByText("Right first time: 2 of 3")).toBeVisible();

  await teacher.goto(`${address}/markbook`);
  await expect(teacher.getByText("Time zone: America/Los_Angeles")).toBeVisible();
  await expect(cellsOfRow(teacher, "Ada").last()).toContainText("2/3");
  await teacher.goto(`/homework/${homework.id}/${homework.report_key}`);
  await expect(heading(teacher, "1 of 3 finished")).toBeVisible();
  await link(teacher, "What they typed").click();
  await check(teacher, "answers");
  await link(teacher, "Wrong answers").click();
  await expect(cellsOfRow(teacher, "Ada").nth(2)).toContainText("<b>kraken");

  await link(teacher, "Back to the marks").click();
  await teacher.getByText("Remove or merge a name").click();
  await teacher.getByLabel("The name").selectOption("Ada");
  await teacher.getByLabel("whose work is it?").selectOption("Bo");
  await confirm(teacher, "Merge");
  await expect(notice(teacher)).toContainText("Saved");
  await expect(teacher.locator("#finished .got")).toHaveText("Bo");
});

test("a lesson ends for everybody, and reading its report begins nothing", async ({ page: teacher, newDevice }) => {
  const { cards, list, code } = await classWithList(teacher);
  const lesson = await post(teacher, "/rooms", { game: "recall", class: code, options: { list: list.id } });
  await teacher.goto(`/rooms/${lesson.code}`);
  const phone = await signIn(await newDevice(), cards.Ada);
  await button(phone, "Join the lesson").tap();
  await expect(heading(teacher, "1 player")).toBeVisible();
  await start(teacher);
  for (let count = 0; count < 3; count++) await recall(phone, SEA);

  await endGesture(teacher);
  await confirm(teacher, "End the lesson");
  await expect(phone.getByText("This lesson has ended.")).toBeVisible();
  await link(teacher, "Marks").click();
  await expect(teacher.getByText("These took no part: Bo, Cy")).toBeVisible();
  await link(phone, "Your page").tap();
  await expect(heading(phone, "Practice")).toBeVisible();
  await expect(button(phone, "Join the lesson")).toBeHidden();
});

for (const [place, path, recalled] of [
  ["nowhere", () => "/", 3],
  ["on the list's page", (id) => `/lists/${id}`, 0],
  ["on a worksheet", (id) => `/lists/${id}/worksheet/word-chain`, 0],
  ["in the bank of a solo game", (id) => `/lists/${id}/play/word-chain`, 0],
]) {
  test(`${recalled} words are recalled after they were seen ${place}`, async ({ page: teacher, newDevice }) => {
    const { cards, list, code } = await classWithList(teacher);
    const homework = await post(teacher, "/homework", { list: list.id, game: "recall", class: code });
    const phone = await signIn(await newDevice(), cards.Ada);
    await phone.goto(path(list.id));
    await phone.goto(`/homework/${homework.id}`);
    for (let count = 0; count < 3; count++) await recall(phone, SEA);

    const { words } = await (await teacher.request.get(`/api/v1/homework/${homework.id}/report`)).json();
    expect(words.map((word) => word.right)).toEqual([1, 1, 1]);
    expect(words.filter((word) => word.recalled).length).toBe(recalled);
  });
}
