// A department's year, counted in clicks. Each task begins at Teach, and a field that is filled in counts as one.

import { execFileSync } from "node:child_process";
import { check, WINDOW } from "./support/accessibility.js";
import { makeClass, signIn } from "./support/classes.js";
import { recall } from "./support/games.js";
import { asText, FEW, SEA, thingToDo } from "./support/lists.js";
import { button, cellsOfRow, heading, link, notice } from "./support/page.js";
import { expect, test } from "./support/test.js";

const post = async (page, route, data) => (await page.request.post(`/api/v1${route}`, { data })).json();
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Does each step, which is a control to click or a function, and returns how many there were. */
async function fromTeach(page, ...steps) {
  await page.goto("/teach");
  for (const step of steps) await (typeof step === "function" ? step() : step.click());
  return steps.length;
}

async function department(page) {
  const first = await makeClass(page, "7A", "Ada Lovelace\nZoe Adams\nBo Kim");
  const second = await makeClass(page, "7B", "Cy Young");
  const units = [];
  for (const [name, words] of Object.entries({ "Unit 1": SEA, "Unit 2": FEW })) {
    units.push((await post(page, "/lists", { name, text: asText(words) })).id);
  }
  return { first, second, units };
}

test("six tasks take few clicks", async ({ page, newDevice }) => {
  const { first } = await department(page);
  const clicks = {};

  clicks.set = await fromTeach(
    page,
    link(page, "Unit 1"),
    thingToDo(page, "Set work"),
    page.getByLabel("7A"),
    page.getByLabel("7B"),
    button(page, "Set the homework"),
  );
  await expect(heading(page, "0 of 4 finished")).toBeVisible();
  const ada = await signIn(await newDevice(), first.cards["Ada Lovelace"]);
  await ada.locator("#homework a").tap();
  for (let count = 0; count < 3; count++) await recall(ada, SEA);

  clicks.share = await fromTeach(
    page,
    link(page, "7B"),
    link(page, "Share"),
    () => page.getByLabel("Your colleague’s name").fill("Mr Okafor"),
    button(page, "Make an invitation"),
    button(page, /^Copy: Invitation for Mr Okafor/),
  );
  const colleague = await newDevice(WINDOW);
  await colleague.goto(await page.getByRole("textbox", { name: /^Invitation for Mr Okafor/ }).inputValue());
  await button(colleague, "Accept").click();
  await button(colleague, "I have saved it").click();
  await link(colleague, "Recall: Unit 1").click();
  await expect(heading(colleague, "0 of 1 finished")).toBeVisible();
  await expect(colleague.getByRole("main")).not.toContainText(/Ada|7A/);

  clicks.extend = await fromTeach(
    page,
    link(page, "Recall: Unit 1").first(),
    link(page, "Change dates or pupils"),
    () => page.getByRole("group", { name: "7A" }).getByLabel("Due on").fill("2099-01-02"),
    button(page, "Save"),
  );
  await expect(page.locator("#terms p", { hasText: "2 January 2099" })).toContainText("7A");

  clicks.move = await fromTeach(
    page,
    link(page, "7A"),
    link(page, "Ada Lovelace"),
    () => page.getByLabel("Move to another class").selectOption("7B"),
    button(page, "Move the pupil"),
  );
  await expect(notice(page)).toContainText("Ada Lovelace is now in 7B");
  await colleague.reload();
  await expect(heading(colleague, "1 of 2 finished")).toBeVisible();

  await page.addInitScript(() => (window.print = () => (document.title = "Printed")));
  clicks.print = await fromTeach(page, link(page, "7B"), link(page, "Print for parents’ evening"));
  await expect(page).toHaveTitle("Printed");
  await page.getByText("Choose each family’s language").click();
  await page.getByLabel("Ada Lovelace").fill("Polski");
  await button(page, "Save").click();
  await expect(page.locator("article[lang=pl]")).toContainText("3/3");
  const sheets = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format: "A4" }), encoding: "utf8" });
  expect(sheets.split("\f").map((sheet) => sheet.match(/Ada Lovelace|Cy Young/g))).toEqual([
    ["Ada Lovelace"],
    ["Cy Young"],
    null,
  ]);
  expect(sheets).not.toContain(first.cards["Ada Lovelace"].pin);

  clicks.nextYear = await fromTeach(
    page,
    link(page, "7B"),
    link(page, "Start next year"),
    button(page, /^Archive this class/),
  );
  await expect(heading(page, "8B")).toBeVisible();
  await ada.goto("/me");
  await expect(ada.getByRole("main")).toContainText(/8B.*You are learning 3/s);
  await expect(ada.getByRole("link", { name: /^(Teach|Console|API)$/ })).toHaveCount(0);

  expect(clicks).toEqual({ set: 5, share: 5, extend: 4, move: 4, print: 2, nextYear: 3 });
});

test("two units of a course are set for some pupils, and a date in the past is questioned", async ({
  page,
  newDevice,
}) => {
  const { first } = await department(page);
  await fromTeach(page, link(page, "New course"), page.getByLabel("Unit 1"), page.getByLabel("Unit 2"));
  await page.getByLabel("Name of the course").fill("Year 7");
  await button(page, "Make the course").click();
  for (const name of ["Unit 1", "Unit 2"]) await page.getByRole("checkbox", { name }).check();
  const course = page.url();
  await button(page, "Set work").click();

  await page.getByLabel("Title").fill("Both units");
  await page.getByLabel("Title").press("Enter");
  await expect(page.getByRole("alert").last()).toContainText("Say whom it is for");
  await page.getByLabel("7A").check();
  await page.getByLabel("Due on").fill(inDays(-3));
  await button(page, /^Other dates/).click();
  await page.getByText("Only some pupils", { exact: true }).click();
  await page.getByLabel("Bo Kim").check();
  await button(page, "Set the homework").click();
  await page.getByLabel("Yes, I mean that date").check();
  await check(page, "setting work");
  await button(page, "Set the homework").click();
  await expect(heading(page, "Both units")).toBeVisible();

  await link(page, "Change dates or pupils").click();
  await page.getByRole("combobox", { name: "Pupil" }).selectOption("Bo Kim");
  await page.getByLabel("Until").fill(inDays(3));
  await check(page, "changing homework");
  await button(page, "Save").click();
  await link(page, "7A").click();
  await expect(page.locator(".markbook tbody th")).toHaveText(["Zoe Adams", "Bo Kim", "Ada Lovelace"]);
  await expect(cellsOfRow(page, "Bo Kim").last()).toHaveText("not begun");
  await expect(cellsOfRow(page, "Zoe Adams").last()).toHaveText("not set");
  const bo = await signIn(await newDevice(), first.cards["Bo Kim"]);
  await expect(bo.locator("#homework li")).toContainText("0 of 6 words done");

  await page.goto(course);
  await expect(page.locator(".units > li").last()).toContainText("7A");
  await check(page, "a course");
});

test("a register's pupils who are in another class keep their cards", async ({ page }) => {
  const french = await makeClass(page, "French", "Ada Lovelace\nBo");
  await page.goto("/classes");
  await page.getByLabel("Name of the class").fill("Spanish");
  await page.getByLabel("Paste your register").fill("ada lovelace\nBo");
  await button(page, "Make the class").click();
  await expect(page.getByLabel(/same pupil as .?Ada Lovelace · French/)).toBeChecked();
  await expect(page.getByLabel(/same pupil as .?Bo · French/)).not.toBeChecked();
  await button(page, "Make the class").click();
  await expect(heading(page, "2 pupils")).toBeVisible();
  await expect(page.locator(".rows")).toContainText(french.cards["Ada Lovelace"].code);
  await expect(page.locator(".rows")).not.toContainText(french.cards.Bo.code);
});

test("the teacher's other pages can be used by anybody", async ({ page }) => {
  const { first, units } = await department(page);
  const code = first.address.split("/").pop();
  await post(page, "/homework", { list: units[0], game: "recall", class: code, due: inDays(-1) });
  const course = await post(page, "/courses", { name: "Year 7", units });
  const { pupils } = await (await page.request.get(`/api/v1/classes/${code}`)).json();
  const ofClass = ["share", "settings", "next-year", "families", "work", `pupils/${pupils[0].id}`];
  const ofList = ["play", "print", "share"].map((end) => `/lists/${units[0]}/${end}`);
  for (const path of [...ofClass.map((end) => `${first.address}/${end}`), ...ofList, `/courses/${course.id}/edit`]) {
    await page.goto(path);
    await check(page, path);
  }
});
