import { check } from "./support/accessibility.js";
import { makeClass, signIn } from "./support/classes.js";
import { wordFromClue } from "./support/games.js";
import { saveList, SEA, thingToDo } from "./support/lists.js";
import { button, cellsOfRow, confirm, endGesture, heading, link, notice, waitForAnswer } from "./support/page.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

test("a test is set, sat on two devices, marked, released and sat again on paper", async ({ page, newDevice }) => {
  const { address, cards } = await makeClass(page, "7A", "Ada\nBo");
  const list = await saveList(page, SEA);
  await thingToDo(page, "Set work").click();
  await page.getByRole("button", { name: /^Test/ }).click();
  await button(page, "Set the test").click();
  await expect(heading(page, "Test: This week")).toBeVisible();

  const phone = await signIn(await newDevice(), cards.Ada);
  await link(phone, "Test: This week").tap();
  await endGesture(phone);
  await button(phone, "Begin the test").tap();
  await phone.locator("#answer").waitFor();
  await phone.waitForLoadState();
  expect((await phone.request.get(list)).status(), "the list's page").toBe(409);
  await phone.locator("#answer").fill("rubbish");
  await waitForAnswer(phone, () => phone.locator("#answer").press("Enter"));
  const second = await wordFromClue(phone, SEA);
  // What is typed and not sent is kept when she goes back.
  await phone.locator("#answer").fill(second);
  await endGesture(phone);
  await button(phone, "Back").tap();
  await expect(phone.locator("#answer")).toHaveValue("rubbish");

  await phone.locator("#answer").fill("rubbish!");
  await phone.reload();
  await expect(phone.locator("#answer")).toHaveValue("rubbish!");
  await waitForAnswer(phone, () => phone.locator("#answer").fill("rubbish"));

  const tablet = await signIn(await newDevice(), cards.Ada);
  await tablet.goto(phone.url());
  await expect(tablet.locator("#answer")).toHaveValue("rubbish");
  // Each device is answered for the question that it shows, and an old box that is not typed in changes nothing.
  await waitForAnswer(tablet, () => tablet.locator("#answer").fill("a second thought"));
  await endGesture(phone);
  await waitForAnswer(phone, () => button(phone, "Next").tap());
  await endGesture(tablet);
  await button(tablet, "All questions").tap();
  await expect(tablet.locator(".whole-paper .choice").first()).toContainText("a second thought");
  await endGesture(tablet);
  await waitForAnswer(tablet, () => tablet.locator(".whole-paper .choice").first().tap());
  await waitForAnswer(phone, () => button(phone, "All questions").tap());
  await waitForAnswer(tablet, () => tablet.locator("#answer").fill("rubbish"));
  await endGesture(tablet);
  await button(tablet, "All questions").tap();
  await expect(tablet.locator(".whole-paper .choice > :last-child")).toHaveText(["rubbish", second, "No answer"]);
  await endGesture(tablet);
  await confirm(tablet, "Hand in");
  await expect(tablet.getByText("Handed in.")).toBeVisible();

  await page.reload();
  await expect(cellsOfRow(page.locator("#test"), "Ada").first()).toHaveText("1/3");
  await expect(page.locator("#wrong")).toContainText("1 wrote rubbish");
  await check(page, "a test's marks");
  await expect(button(page, "Accept, and add to the list").first()).toBeVisible();
  await button(page, "Accept").click();
  await expect(cellsOfRow(page.locator("#test"), "Ada").first()).toHaveText("2/3");
  await confirm(page, "Release the marks");
  await expect(page.getByText("The marks are released")).toBeVisible();
  await tablet.reload();
  await expect(heading(tablet, "2 out of 3")).toBeVisible();

  await link(page, "Set a resit").click();
  await expect(page.getByRole("checkbox", { name: "Bo", exact: true })).toBeChecked();
  await page.getByRole("checkbox", { name: /^On paper/ }).check();
  await button(page, "Set the test").click();
  await page.getByLabel("Mark to type in for Bo").fill("2,5");
  // Releasing the marks saves those that are typed in.
  await confirm(page, "Release the marks");
  await expect(notice(page)).toContainText("Saved");
  await expect(page.locator("#struggling h2")).toHaveText("Nobody is struggling");
  await expect(link(page, "Download for Excel")).toBeVisible();
  const download = await page.request.get(`${new URL(page.url()).pathname}/marks.csv`);
  expect((await download.text()).split("\r\n")[1]).toMatch(/^"Mark \(out of 3\)",.*,2\.5$/);
  expect((await download.text()).split("\r\n")[2]).toMatch(/^"Typed in",.*,2\.5$/);
  await link(page, "Set a resit").click();
  await expect(page.getByRole("checkbox", { name: "Bo", exact: true })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: "Ada", exact: true })).not.toBeChecked();
  await page.goBack();
  await link(page, "Print").click();
  await expect(page.locator(".paper")).not.toContainText(second);
  await link(page, "Key to B").click();
  await expect(page.locator(".paper")).toContainText(second);
  await page.goto(`${address}/markbook`);
  await expect(cellsOfRow(page, "Bo")).toHaveText(["83%", "0", "2½/3", "not sat"]);
  const headings = (await (await page.request.get(`${address}/markbook.csv`)).text()).split("\r\n")[0];
  expect(headings).toMatch(/Resit: This week \(out of 3\) \d{4}-\d\d-\d\d/);
  await page.goto(`${address}/families`);
  const sheet = page.locator(".family").first();
  await expect(sheet.getByRole("columnheader")).toHaveText(["Homework and tests", /^Due/, "Mark"]);
  await expect(sheet.locator(".figures dd").nth(1)).toHaveText("–");
});
