import { recall } from "./support/games.js";
import { asText, SEA, thingToDo } from "./support/lists.js";
import { makeClass, signIn, typeCode } from "./support/classes.js";
import {
  button,
  cellsOfRow,
  confirm,
  endGesture,
  heading,
  link,
  notice,
  verdict,
  waitForAnswer,
} from "./support/page.js";
import { start } from "./support/rooms.js";
import { expect, test } from "./support/test.js";

test("a week for three classes takes seven clicks, and the work follows a pupil", async ({
  page: teacher,
  newDevice,
}) => {
  const { address, cards } = await makeClass(teacher, "7A", "No\tSurname\tForename\n1\tLovelace\tAda\n2\tSmith\tDick");
  for (const name of ["7B", "7C"]) await makeClass(teacher, name, `Cy ${name.at(-1)}`);

  await teacher.goto("/lists");
  await teacher.getByLabel("Paste your words").fill(asText(SEA));
  const ticks = ["7A", "7B", "7C"].map((name) => teacher.getByLabel(name));
  for (const control of [
    button(teacher, "Preview"),
    button(teacher, "Save 3 words"),
    thingToDo(teacher, "Set work"),
    ...ticks,
    button(teacher, "Set the homework"),
  ]) {
    await control.click();
  }
  await expect(teacher.getByText("Pupils find it on their own page")).toBeVisible();

  const openHomework = async () => {
    const device = await signIn(await newDevice(), cards["Ada Lovelace"]);
    await device.locator("#homework a").tap();
    return device;
  };
  const tablet = await openHomework();
  await recall(tablet, SEA);
  await waitForAnswer(tablet, () => button(tablet, "Hint").tap());
  const phone = await openHomework();
  await expect(phone.locator(".pattern")).toHaveText(await tablet.locator(".pattern").textContent());
  await recall(phone, SEA);
  await recall(phone, SEA);
  await link(phone, "Your page").tap();
  await button(phone, "Practise").tap();
  // Two words were shown before she typed them, and the third was recalled.
  for (let count = 0; count < 2; count++) await recall(phone, SEA);
  await expect(verdict(phone)).toHaveText("Well done!");

  await teacher.goto(`${address}/markbook`);
  await expect(cellsOfRow(teacher, "Ada Lovelace").last()).toContainText("2/3");
  await expect(cellsOfRow(teacher, "Dick Smith").last()).toContainText("not begun");
  const workbook = await teacher.request.get(`${address}/markbook.xlsx`);
  expect((await workbook.body()).toString("latin1")).toContain("xl/worksheets/sheet2.xml");
  await button(teacher, "Revise the weakest words").click();
  await thingToDo(teacher, "Set work").click();
  await expect(teacher.getByLabel("7A")).toBeChecked();
});

test("a colleague covers a lesson, which appears on a shared tablet by itself", async ({
  page: teacher,
  newDevice,
}) => {
  await teacher.goto("/host");
  await teacher.request.post("/api/v1/lists", { data: { name: "The sea", text: asText(SEA) } });
  const { address, cards } = await makeClass(teacher, "7A", "Ada\nBo");
  await link(teacher, "Share").click();
  await teacher.getByRole("button", { name: "Invite somebody to cover" }).click();
  const coverLink = await teacher.getByRole("textbox", { name: "Invitation for a colleague, to cover" }).inputValue();
  await teacher.getByLabel("The sea").check();
  await teacher.locator("#cover").getByRole("button", { name: "Save" }).click();
  await expect(notice(teacher)).toContainText("Saved");

  const tablet = await signIn(await newDevice(), cards.Bo);
  await button(tablet, "Change pupil").tap();
  await expect(link(tablet, "Bo")).toBeVisible();
  await signIn(tablet, cards.Ada);
  await button(tablet, "Change pupil").tap();
  await link(tablet, "Bo").tap();
  await tablet.getByLabel("Your PIN").fill(cards.Bo.pin);
  await button(tablet, "Sign in").tap();

  const colleague = await newDevice({});
  await colleague.goto(coverLink);
  await button(colleague, "The sea").click();
  await expect(colleague.getByRole("textbox", { name: "Link to join" })).toHaveValue(/\/rooms\/\d{7}$/);
  await button(tablet, "Join the lesson").tap({ timeout: 15_000 });
  await expect(link(tablet, "Bo")).toBeVisible();
  await expect(heading(colleague, "1 player")).toBeVisible();
  await start(colleague);
  for (let count = 0; count < 3; count++) await recall(tablet, SEA);
  await expect(verdict(tablet)).toHaveText("Well done!");

  const stranger = await newDevice();
  for (const path of ["", "/screen"]) expect((await stranger.goto(colleague.url() + path)).status()).toBe(403);
  for (const path of ["pupils", "cards", "markbook"])
    expect((await colleague.goto(`${address}/${path}`)).status()).toBe(403);
  await teacher.goto(`${address}/words`);
  await link(teacher, "anchor").click();
  await expect(cellsOfRow(teacher, "Bo").first()).toHaveText("learning");

  await teacher.goto(`${address}/share`);
  await confirm(teacher, "End cover now");
  await expect(teacher.getByText("Nobody can cover")).toBeVisible();
  for (const url of [colleague.url(), coverLink]) expect((await colleague.request.get(url)).status()).toBe(403);
});

test("a pupil types the wall's code, and is led through their card to the lesson", async ({
  page: teacher,
  newDevice,
}) => {
  await teacher.goto("/host");
  await teacher.request.post("/api/v1/lists", { data: { name: "The sea", text: asText(SEA) } });
  const { address, cards } = await makeClass(teacher, "7A", "Ada\nBo");
  const lesson = { game: "recall", class: address.split("/").pop() };
  const { code } = await (await teacher.request.post("/api/v1/rooms", { data: lesson })).json();

  const phone = await newDevice();
  await typeCode(phone, code);
  await expect(phone.getByRole("main")).not.toContainText(/Ada|Bo\b/);
  await phone.getByLabel("The code on your card").fill(cards.Ada.code);
  await button(phone, "Sign in").tap();
  await expect(phone).toHaveURL(new RegExp(`/rooms/${code}$`));
});

test("a pupil's sign-in signs the teacher out, and her key brings her back on any device", async ({
  page: laptop,
  newDevice,
}) => {
  const { address, cards, key } = await makeClass(laptop, "7A", "Ada");
  const otherTab = await laptop.context().newPage();
  await otherTab.goto(`${address}/cards`);
  await typeCode(laptop, cards.Ada.code);
  await expect(laptop.getByText("This browser is a teacher’s")).toBeVisible();
  await button(laptop, "Sign in").click();
  await expect(heading(laptop, "Practice")).toBeVisible();
  await expect(otherTab.getByRole("main")).not.toContainText(cards.Ada.pin);
  expect((await laptop.goto(`${address}/pupils`)).status()).toBe(403);
  await laptop.goto("/key");
  await laptop.getByLabel("Your key").fill(key);
  await expect(laptop.getByLabel("Only for today")).toBeChecked();
  await button(laptop, "Sign in").click();
  await expect(link(laptop, "7A")).toBeVisible();

  const phone = await newDevice();
  await phone.goto("/key");
  await phone.getByLabel("Your key").fill(key);
  await button(phone, "Sign in").tap();
  await expect(link(phone, "7A")).toBeVisible();
  await endGesture(phone);
  await button(phone, "Sign other devices out").tap();
  await expect(notice(phone)).toContainText("signed out");
  expect((await laptop.goto(`${address}/markbook`)).status()).toBe(403);

  await phone.goto(`${address}/settings`);
  await confirm(phone, "Delete the class");
  await expect(notice(phone)).toContainText("is deleted");
  expect((await phone.goto(`${address}/markbook`)).status()).toBe(404);
});
