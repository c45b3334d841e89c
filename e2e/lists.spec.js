// Checking a list, and overruling what the importer guessed. Nothing may be lost on the way.

import { preview, save, saveList, SEA } from "./support/lists.js";
import { button, heading, link } from "./support/page.js";
import { expect, test } from "./support/test.js";

const word = (page, number) => page.getByLabel(`Word ${number}`, { exact: true });
const meaning = (page, number) => page.getByLabel(`Meaning ${number}`, { exact: true });
const language = (page) => page.getByLabel("Language of the words");

/** The form's rows, as `word=meaning`. */
async function rows(page) {
  await page.waitForLoadState();
  const values = (name) =>
    page.locator(`.entries [name^="${name}."]`).evaluateAll((all) => all.map((box) => box.value));
  const [words, meanings] = [await values("word"), await values("clue")];
  return words.map((word, index) => `${word}=${meanings[index]}`).filter((row) => row !== "=");
}

async function press(page, name) {
  await Promise.all([page.waitForEvent("load"), button(page, name).click()]);
}

test("the columns and the heading are picked by hand, and edits outlast that", async ({ page }) => {
  await preview(page, "perro,dog,can\ngato,cat,minino\nave,bird,pájaro", "Spanish");
  await word(page, 4).fill("pez");
  await page.getByLabel("Column 3").selectOption("Word");
  await page.getByLabel("Column 1").selectOption("Meaning");
  await page.getByLabel("The first row is a heading").check();
  // Save must not pass over choices that have not been applied.
  await press(page, "Save 3 words");
  await expect(page.getByText("The list was read again")).toBeVisible();
  expect(await rows(page)).toEqual(["minino=gato; cat", "pájaro=ave; bird", "pez="]);
  await save(page, "Animals");
});

test("the separator and the layout are picked by hand", async ({ page }) => {
  await preview(page, "sol!sun\nmar!sea", "Spanish");
  await page.getByLabel("Or another sign").fill("!");
  await press(page, "Read again");
  expect(await rows(page)).toEqual(["sol=sun", "mar=sea"]);
  await page.getByLabel("Layout").selectOption("words");
  await press(page, "Read again");
  expect(await rows(page)).toEqual(["sol=", "sun=", "mar=", "sea="]);
});

test("the language is guessed, and another finds its own column", async ({ page }) => {
  await preview(page, "cloud,cwmwl\nriver,afon\nmountain,mynydd", "");
  await expect(language(page)).toHaveValue("English");
  await language(page).fill("Elvish");
  await press(page, "Check again");
  await expect(page.getByText("knows no language of that name")).toBeVisible();
  await language(page).fill("Cymraeg");
  await press(page, "Check again");
  await expect(language(page)).toHaveValue("Welsh");
  expect(await rows(page)).toEqual(["cwmwl=cloud", "afon=river", "mynydd=mountain"]);
});

test("two swaps, Enter and Back lose nothing", async ({ page }) => {
  await preview(page, "coche\tcar\ncarro\tcar\nauto\tcar\nsiete\t7\nmesa\tdesk", "Spanish");
  await meaning(page, 5).fill("table");
  await word(page, 5).fill("mesa");
  await Promise.all([page.waitForEvent("load"), word(page, 5).press("Enter")]);
  await expect(heading(page, "Check your list")).toBeVisible();
  const before = await rows(page);
  await press(page, "Swap words and meanings");
  await expect(page.locator(".doubtful").filter({ hasText: "has no letters" })).toHaveCount(1);
  await press(page, "Swap words and meanings");
  expect(await rows(page)).toEqual(before);
  await save(page, "Cars");
  await page.goBack();
  expect(await rows(page)).toEqual(before);
});

test("pasted text and a file are both read, and a doubtful row is marked", async ({ page }) => {
  await page.goto("/lists");
  await page.getByLabel("Paste your words").fill("banco - bench");
  const buffer = Buffer.from("vela;candle\nbanco;bank");
  await page.getByLabel("Or upload a file").setInputFiles({ name: "more.csv", mimeType: "text/csv", buffer });
  await language(page).fill("es");
  await press(page, "Preview");
  expect(await rows(page)).toEqual(["banco=bench; bank", "vela=candle"]);
  await expect(page.locator(".entries .doubtful")).toContainText("meanings were put together");
});

test("an entry's answers are shown, and can be corrected", async ({ page }) => {
  await preview(page, "beau/belle - handsome\nkm/h - speed", "French");
  await expect(page.getByLabel("Accepted answers").first()).toHaveValue("beau; belle");
  await page.getByLabel("Accepted answers").last().fill("km/h");
  await save(page, "Words");
  const list = await (await page.request.get(page.url().replace("/lists", "/api/v1/lists"))).json();
  expect(list.entries.map((entry) => entry.answers)).toEqual([["beau", "belle"], undefined]);
});

test("a second device can go on editing, and two devices' changes are put together", async ({ page, newDevice }) => {
  await saveList(page, SEA);
  const other = await newDevice();
  await link(page, "Share").click();
  await other.goto(await page.getByRole("textbox", { name: /^Invitation for a colleague/ }).inputValue());
  await page.goBack();
  await link(page, "Edit or delete").click();

  await meaning(other, 1).fill("a port");
  await word(other, 2).fill("");
  await meaning(other, 2).fill("");
  await language(other).fill("French");
  await other.getByRole("checkbox").check();
  await save(other, "The sea");
  await expect(link(other, "Edit or delete")).toBeVisible();

  await word(page, 4).fill("reef");
  await press(page, "Save 3 words");
  await expect(page.getByText("“anchor” was deleted")).toBeVisible();
  await expect(page.getByLabel("Name of the list")).toHaveValue("The sea");
  await expect(language(page)).toHaveValue("French");
  await expect(page.getByRole("checkbox")).toBeChecked();
  expect(await rows(page)).toEqual([`lighthouse=${SEA.lighthouse}`, "reef=", "harbour=a port"]);
});

test("reading again keeps corrections and deletions", async ({ page }) => {
  await preview(page, "ねこ\tneko\tcat\nいぬ\tinu\tdgo\nとり\ttori\tbird\nうま\tuma\thorse", "Japanese");
  await meaning(page, 2).fill("dog");
  await word(page, 3).fill("ことり");
  for (const box of [word(page, 4), meaning(page, 4)]) await box.fill("");
  await press(page, "Check again");
  await page.getByLabel("Column 2").selectOption("Note");
  await press(page, "Read again");
  expect(await rows(page)).toEqual(["ねこ=cat", "いぬ=dog", "ことり=bird"]);
  await expect(page.locator('[name="note.1"]')).toHaveValue("inu");
});

test("a language that was only guessed follows a swap", async ({ page }) => {
  await preview(page, "dog\tel perro\ncat\tel gato\nhouse\tla casa", "");
  await press(page, "Swap words and meanings");
  await expect(language(page)).toHaveValue("Spanish");
});

test("a textbook becomes a course in one step, and a long phrase is shortened on the way", async ({ page }) => {
  const phrase = `${"muy ".repeat(16)}bien`;
  const book = [
    "Unit,Spanish,English",
    "1,el pan,bread",
    `1,${phrase},fine`,
    "1,la sal,salt",
    "2,el sol,sun",
    "2,el pan,loaf",
  ];
  await preview(page, book.join("\n"), "");
  await expect(word(page, 1)).toHaveValue(phrase);
  await word(page, 1).fill("muy bien");
  await page.getByLabel("Unit", { exact: true }).last().fill("The sky");
  await page.getByLabel("Name of the course").fill("Viva 1");
  await button(page, "Save as a course of 2 units").click();
  await expect(page.getByRole("heading", { name: "Viva 1" })).toBeVisible();
  await expect(page.getByRole("link", { name: "The sky" })).toBeVisible();
  await page.getByRole("link", { name: "Unit 1" }).click();
  await expect(page.locator(".glossary dt")).toHaveText(["muy bien", "el pan", "la sal"]);

  // Her other lists are in Spanish, which three verbs could not show.
  await preview(page, "to speak - hablar\nto read - leer\nto drink - beber", "");
  await expect(language(page)).toHaveValue("Spanish");
  await expect(word(page, 1)).toHaveValue("hablar");
});
