// One Clue and Relay, with every seat seeing only its own screen, and a child's seat. The frames are kept in test-results.

import { check } from "./support/accessibility.js";
import { say } from "./support/games.js";
import { overflowing, PROJECTOR } from "./support/layout.js";
import { asText } from "./support/lists.js";
import { button, endGesture, heading, link, notice, waitForAnswer } from "./support/page.js";
import { choose, codeOf, hostParty, join, roomLink, start } from "./support/rooms.js";
import { expect, PHONE, test } from "./support/test.js";

const FRENCH = {
  "le chat": "cat",
  "le chien": "dog",
  "la pomme": "apple",
  "la maison": "house",
  "le soleil": "sun",
  "la voiture": "car",
  "le poisson": "fish",
  "le gâteau": "cake",
  "l’école": "school",
  "la fenêtre": "window",
  "le fromage": "cheese",
  "la bibliothèque": "library",
};
const NAMES = `Amira Bartholomew Chen Dara Elif Farid Greta Hugo Ines Jun Kofi Lena Malik Noor Olga
  Pablo Quinn Rosa Sven Tariq Uma Vera Wen Ximena Yusuf Zoe Aron Bea Cato`.split(/\s+/);
const CALM = { ...PHONE, reducedMotion: "reduce" };

// However long the checks take, no clock runs out and nobody is taken to be away.
test.use({ stopsClock: true });

async function frame(page, name) {
  const size = page.viewportSize();
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  await check(page, name);
  await page.setViewportSize(size);
}

async function wallFrame(wall, name) {
  expect.soft(await overflowing(wall, "main, .felt, .clue-card"), name).toEqual([]);
  await frame(wall, name);
}

/** A lesson of thirty: one on a phone, and the others over the API. */
async function lessonOfThirty(game, { page: teacher, request, newDevice }) {
  await teacher.goto("/host");
  const data = { name: "Unit 1", language: "fr", text: asText(FRENCH) };
  const list = await (await teacher.request.post("/api/v1/lists", { data })).json();
  await teacher.goto((await teacher.request.post("/host", { form: { mode: "class", game, list: list.id } })).url());
  const address = await roomLink(teacher);
  const path = `/api/v1/rooms/${codeOf(address)}`;
  const phone = await join(await newDevice(CALM), address, "Ada");
  const pupils = [];
  for (const name of NAMES) {
    const { token } = await (await request.post("/api/v1/players", { data: { name } })).json();
    const headers = { authorization: `Bearer ${token}` };
    const send = (data) => request.post(`${path}/commands`, { headers, data, failOnStatusCode: true });
    const look = async () => (await (await request.get(path, { headers })).json()).view;
    pupils.push({ look, play: (action) => send({ type: "play", action }) });
    await send({ type: "join" });
  }
  const wall = await newDevice({ viewport: PROJECTOR, reducedMotion: "reduce" });
  await wall.goto(`${address}/screen`);
  await start(teacher);
  return { teacher, phone, wall, pupils, look: async () => (await (await phone.request.get(path)).json()).view };
}

test("a class of thirty runs a Relay", async ({ page, request, newDevice }) => {
  test.setTimeout(120_000);
  const { teacher, phone, wall, pupils, look } = await lessonOfThirty("relay", { page, request, newDevice });
  await expect(wall.locator(".crews > li")).toHaveCount(8);
  const before = await wall.locator(".crews").textContent();
  await button(teacher, "Shuffle the teams").first().click();
  await expect(wall.locator(".crews")).not.toHaveText(before);
  await wallFrame(wall, "relay-wall-gathering");
  await frame(phone, "relay-phone-gathering");
  await button(phone, "Ready").tap();
  await button(teacher, "Stop waiting").click();
  await expect(phone.locator(".choice")).toHaveCount(3);
  await frame(phone, "relay-phone-question");

  const rightChoice = ({ choices, clue }) => choices.findIndex((word) => FRENCH[word] === clue);
  async function answerIfHeld(pupil) {
    const index = rightChoice(await pupil.look());
    if (index >= 0) await pupil.play({ type: "choose", index });
  }
  async function tap(index) {
    await endGesture(phone);
    await waitForAnswer(phone, () => phone.locator(".choice").nth(index).tap());
  }
  const { seats } = (await look()).lanes.find((lane) => lane.mine);
  const team = pupils.filter((_, index) => seats.includes(index + 1));
  for (let pass = 0; pass < 3; pass++) {
    for (const pupil of pupils.filter((pupil) => !team.includes(pupil))) await answerIfHeld(pupil);
  }
  await tap((rightChoice(await look()) + 1) % 3);
  await expect(phone.locator(".question .shown")).toBeVisible();
  await frame(phone, "relay-phone-wrong");
  await wallFrame(wall, "relay-wall-race");

  for (let view = await look(); !view.over; view = await look()) {
    if (rightChoice(view) < 0) for (const pupil of team) await answerIfHeld(pupil);
    else
      await expect(phone.locator(".choice bdi"))
        .toHaveText(view.choices)
        .then(() => tap(rightChoice(view)));
  }
  await expect(wall.locator(".verdict")).toContainText("Ada");
  await wallFrame(wall, "relay-wall-finish");
  await frame(phone, "relay-phone-finish");
});

test("a class of thirty plays One Clue at five tables", async ({ page, request, newDevice }) => {
  const { teacher, phone, wall, pupils, look } = await lessonOfThirty("one-clue", { page, request, newDevice });
  await frame(phone, "clue-phone-first");
  const own = (await look()).table;
  const { table, guesser } = await pupils.find((_, index) => !own.includes(index + 1)).look();
  const givers = table.filter((seat) => seat !== guesser).map((seat) => pupils[seat - 1]);
  const { word } = await givers[0].look();
  for (const [index, text] of ["petit", "rouge", "Petits", "extraordinaire", "jardin"].entries()) {
    await givers[index].play({ type: "clue", text });
  }
  for (const giver of givers.slice(0, 3)) await giver.play({ type: "next" });
  await expect(wall.locator("#game")).not.toContainText("rouge");
  await pupils[guesser - 1].play({ type: "guess", text: word });
  await expect(wall.locator(".answer")).toHaveText(word);
  await expect(wall.locator(".clashes b")).toHaveText(["petit", "Petits"]);
  await wallFrame(wall, "clue-wall-class");
  await teacher.getByText("The latest clues").click();
  await expect(teacher.locator("#clue-log li")).toHaveCount(5);
  await frame(teacher, "clue-teacher");
});

test("three people play One Clue on one phone, from the front page", async ({ newDevice }) => {
  const phone = await newDevice({ ...CALM, colorScheme: "dark" });
  await phone.goto("/");
  await expect(phone.locator(".games > li")).toHaveCount(5);
  await link(phone, "One Clue").tap();
  await phone.getByLabel("Your name").fill("Ada");
  await button(phone, "Open a room").tap();
  await phone.getByText("Players without a device").tap();
  for (const name of ["Gran", "Kit"]) await say(phone, "A player or a team", name);
  await start(phone);

  const cover = phone.locator(".cover summary");
  let word;
  for (const [name, clues] of [
    ["Gran", ["zigzag", "lovely"]],
    ["Kit", ["quaint", "lovely"]],
  ]) {
    await expect(cover).toContainText(`Over to ${name}`);
    await expect(phone.locator(".answer")).toBeHidden();
    await frame(phone, "passed-covered");
    await cover.tap();
    await expect(phone.locator(".clue-card:not(.face-down)")).toHaveCount(0);
    word = await phone.locator(".answer").textContent();
    await phone.getByLabel("Your clue").fill(word.toUpperCase());
    await phone.keyboard.press("Enter");
    await expect(notice(phone)).toContainText("too like the word");
    for (const clue of clues) await say(phone, "Your clue", clue);
  }
  await cover.tap();
  await waitForAnswer(phone, () => phone.getByRole("button", { name: /^lovely Kit/ }).tap());
  await frame(phone, "passed-checking");
  await endGesture(phone);
  await button(phone, "They are fine").tap();
  await expect(phone.locator(".clue-card:not(.struck) b")).toHaveText(["zigzag", "quaint", "lovely"]);
  await expect(phone.locator(".answer")).toHaveText("?");
  await frame(phone, "passed-guessing");
  await say(phone, "Your guess", word);
  await expect(phone.locator(".outcome")).toContainText("Ada got it!");
  await frame(phone, "passed-reveal");
  await endGesture(phone);
  await button(phone, "Next").tap();
  await expect(cover).toContainText("when Gran cannot see");
});

test("a child's seat has the picture, and a longer clock", async ({ newDevice }) => {
  const [parent, child] = [await newDevice(CALM), await newDevice(CALM)];
  await join(child, await hostParty(parent), "Kit");
  await parent.getByText("Children", { exact: true }).tap();
  await waitForAnswer(parent, () => parent.locator("#children").getByRole("button", { name: "Kit" }).tap());
  await expect(child.locator(".roster li").last()).toContainText("Kit child");
  await parent.locator("#children").scrollIntoViewIfNeeded();
  await frame(parent, "child-lobby");
  await choose(parent, "Anagrams");
  await choose(parent, "Two-minute race");
  await start(parent);
  await expect(parent.getByRole("timer")).toHaveText(/^(2:00|1:5)/);
  await expect(child.getByRole("timer")).toHaveText(/^(3:00|2:5)/);

  parent.on("dialog", (dialog) => dialog.accept());
  await button(parent, "End round").tap();
  await button(parent, "Change game or rules").tap();
  await choose(parent, "Word Chain");
  await start(parent);
  await expect(child.locator(".bank li")).toHaveCount(await parent.locator(".bank li").count());
  await expect(parent.locator(".bank .picture")).toHaveCount(0);
  await expect(heading(child, "Scores")).toBeVisible();
  await frame(child, "child-word-chain");
});
