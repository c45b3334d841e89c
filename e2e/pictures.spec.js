import { check } from "./support/accessibility.js";
import { makeClass } from "./support/classes.js";
import { asText, preview, save, thingToDo } from "./support/lists.js";
import { button, endGesture, heading, link, notice, verdict, waitForAnswer } from "./support/page.js";
import { expect, test } from "./support/test.js";
import { giveMicrophone, giveVoices } from "./support/voices.js";

test.use({ reducedMotion: "reduce" });

const ANKI = new URL("../crates/words/tests/words/lists/anki/current.apkg", import.meta.url).pathname;
const FRENCH = { "le chat": "cat", "la vache": "cow", "le renard": "fox", "la poule": "hen", "la table": "table" };

const row = (page, word) => page.locator(`[data-word="${word}"]`);
const pictureOf = (page, word) => row(page, word).locator(".frame img");
const isLoaded = (image) => image.evaluate((it) => it.complete && it.naturalWidth > 0);

/** Leaves the page on the list's pictures and voices, and gives the list's address. */
async function openMedia(page, text, language) {
  await preview(page, text, language);
  await save(page, "This week");
  const address = page.url();
  await link(page, "Pictures and voices").click();
  await expect(heading(page, "Pictures and voices")).toBeVisible();
  await page.waitForLoadState();
  return address;
}

async function takeSuggestions(page) {
  await button(page, "Suggest pictures").click();
  await page.locator("#suggestions").waitFor();
  await endGesture(page);
  await button(page, "Use these pictures").click();
  await expect(notice(page)).toContainText("Saved");
}

test("a child goes from their card to the end of a homework with no sentence and no keyboard", async ({
  page,
  newDevice,
}) => {
  const { cards } = await makeClass(page, "1A", "Ada");
  const words = ["cat", "dog", "pig", "sun"];
  const address = await openMedia(page, words.join("\n"), "English");
  await takeSuggestions(page);
  const wordOf = {};
  for (const word of words) wordOf[await pictureOf(page, word).getAttribute("src")] = word;
  await page.goto(address);
  await thingToDo(page, "Set work").click();
  await page.getByRole("button", { name: /^Young children/ }).click();
  await expect(page.getByRole("button", { name: /^Young children/, pressed: true })).toBeVisible();
  await button(page, "Set the homework").click();

  const phone = await newDevice();
  await phone.clock.install();
  const spoken = await giveVoices(phone, ["en-GB"]);
  const fetched = new Set();
  phone.on("request", (request) => fetched.add(new URL(request.url()).pathname));
  await phone.goto(`/card/${cards.Ada.code.replaceAll(" ", "")}`);
  await expect.poll(async () => (await phone.clock.runFor(300), spoken())).toEqual(["en-GB Tap the arrow to begin."]);
  await check(phone, "a young pupil's page");
  await phone.locator(".to-do a").tap();
  await phone.locator(".flashcard").waitFor();
  await phone.waitForLoadState();

  // The child goes by pictures, the arrow and the letters of a word, and no button is found by its name.
  const checked = new Set();
  while (!(await verdict(phone).count())) {
    await phone.clock.runFor(1000);
    await expect(phone.locator("input[type=text]:not([inputmode=none])")).toHaveCount(0);
    const picture = phone.locator(".flashcard .clue img");
    const word = (await picture.count())
      ? wordOf[await picture.getAttribute("src")]
      : await phone.locator(".shown").textContent();
    const path = Object.keys(wordOf).find((path) => wordOf[path] === word);
    const target = phone.locator(`.btn.onward, .choice:has(img[src="${path}"]), .choice:has(bdi:text-is("${word}"))`);
    const task = await phone.locator(".flashcard small").textContent();
    if (!checked.has(task)) await check(phone, task);
    checked.add(task);
    for (const letter of (await phone.locator(".tile").count()) ? word : "")
      await phone.locator(`.tile[data-letter=${letter}]`).tap();
    const ahead = await phone.locator("[data-ahead]").evaluateAll((all) => all.map((it) => it.dataset.ahead));
    await expect.poll(() => ahead.filter((path) => !fetched.has(path))).toEqual([]);
    await waitForAnswer(phone, () => target.tap());
  }
  await expect(phone.locator(".all-done")).toBeVisible();
  await phone.clock.runFor(1000);
  const heard = (await spoken()).map((said) => said.replace("en-GB ", ""));
  expect(heard).toEqual(expect.arrayContaining([...checked, ...words, "Well done!"]));
});

test("a teacher confirms suggestions, searches, adds photos by name, paste and drop, and prints", async ({ page }) => {
  const address = await openMedia(page, asText(FRENCH), "French");
  await takeSuggestions(page);
  await expect(pictureOf(page, "la table")).toHaveCount(0);
  await row(page, "la table").getByRole("button", { name: "Find a picture" }).click();
  await page.getByRole("searchbox").fill("chaise");
  await page.getByRole("searchbox").press("Enter");
  await check(page, "a list's pictures");
  await button(page, "🪑").click();
  await expect(pictureOf(page, "la table")).toHaveAttribute("src", /\.svg$/);

  const photo = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } });
  const files = ["01 Chat.png", "IMG_4.png"].map((name) => ({ name, mimeType: "image/png", buffer: photo }));
  await page
    .getByLabel("Add photos or sounds")
    .setInputFiles([...files, { name: "hen.png", mimeType: "image/png", buffer: Buffer.from("no") }]);
  await expect(page.locator("#faults li")).toHaveText([
    /^.?IMG_4\.png.?: .?No word/,
    /^.?hen\.png.?: .?It cannot be read/,
  ]);
  await expect(pictureOf(page, "le chat")).toHaveAttribute("src", /\.jpg$/);
  for (const [word, name] of [
    ["la vache", "drop"],
    ["le renard", "paste"],
  ]) {
    await row(page, word).hover();
    await row(page, word).evaluate(
      (row, [name, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], "image.png", { type: "image/png" }));
        const init = { bubbles: true, dataTransfer: data, clipboardData: data };
        row.dispatchEvent(name === "drop" ? new DragEvent(name, init) : new ClipboardEvent(name, init));
      },
      [name, [...photo]],
    );
    await expect(pictureOf(page, word)).toHaveAttribute("src", /\.jpg$/);
  }
  await expect.poll(() => isLoaded(pictureOf(page, "le renard"))).toBe(true);

  await page.goto(`${address}/cards`);
  await expect(page.locator(".picture-cards li")).toHaveText(["le chat", "la poule", "la table"]);
  await page.goto("/categories/animals/copy");
  await save(page, "Animals");
  await thingToDo(page, "Print").click();
  await thingToDo(page, "Picture bingo").click();
  const cards = await page
    .locator(".bingo")
    .evaluateAll((all) => all.map((card) => [...card.children].map((it) => it.src)));
  expect([cards.length, new Set(cards.map(String)).size, new Set(cards[0]).size]).toEqual([32, 32, 16]);
});

test("a list is recorded in one pass, and a spoken round then gets only sound", async ({ page }) => {
  await giveMicrophone(page);
  const address = await openMedia(page, "oiseau\nmaison", "French");
  await button(page, "Record the list").click();
  const word = page.locator("#recorder .word");
  const sayWord = async () => {
    await page.waitForTimeout(600);
    await page.keyboard.press("Space");
  };
  await expect(word).toHaveText("oiseau");
  await sayWord();
  await expect(word).toHaveText("maison");
  await page.evaluate(() => (window.loudness.value = 0));
  await page.waitForTimeout(300);
  await button(page, "Say it again").click();
  await button(page, "Next").focus();
  await sayWord();
  await expect(notice(page)).toContainText("Nothing was heard");
  await page.evaluate(() => (window.loudness.value = 0.3));
  await sayWord();
  await expect(page.locator("[data-has-voice]")).toHaveCount(2);
  await expect(page.locator("#recorder")).toBeHidden();

  const fetching = page.waitForResponse(/\.wav$/);
  await page.goto(`${address}/play/recall`);
  await button(page, "Hear it again").click();
  expect((await fetching).ok()).toBe(true);
  await waitForAnswer(page, () => page.getByLabel("Questions").selectOption("Type"));
  expect(await page.content()).not.toMatch(/oiseau|maison/);
  await expect(page.locator("#no-voice")).toBeHidden();
});

test("pictures and sounds come in with an Anki package, and go out and back with an export", async ({ page }) => {
  const bringIn = async (file, name) => {
    await page.goto("/lists");
    await page.locator("input[type=file]").setInputFiles(file);
    await button(page, "Preview").click();
    await expect(page.locator(".entries img")).toHaveCount(1);
    await button(page, "Check again").click();
    await save(page, name);
    const files = page.locator(".glossary :is(img, [data-sound])");
    return files.evaluateAll((all) => all.map((it) => it.dataset.sound ?? it.getAttribute("src")).sort());
  };
  const files = await bringIn(ANKI, "Cocina");
  expect(files.map((path) => path.slice(-3)).sort()).toEqual(["jpg", "wav"]);
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Export").click()]);
  await page.getByRole("link", { name: /^Edit/ }).click();
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: /^Delete/ }).click();
  await page.waitForURL(/teach/);
  expect((await page.request.get(files[0])).status()).toBe(404);
  expect(await bringIn(await download.path(), "Cocina")).toHaveLength(2);
});

test("the device's voice is a plain one of its own, in the right language", async ({ page, newDevice }) => {
  const named = (name, lang, more) => ({ name, lang, ...more });
  for (const [language, word, voices, expected] of [
    [
      "Chinese",
      "苹果",
      [named("Sinji", "zh-HK", { default: true }), named("Meijia", "zh-TW"), named("Tingting", "zh-CN")],
      "Tingting",
    ],
    [
      "English",
      "apple",
      [
        named("Bad News", "en-GB"),
        named("Eddy (English (UK))", "en-GB"),
        named("Samantha", "en-US"),
        named("Daniel", "en-GB"),
      ],
      "Daniel",
    ],
    ["English", "pear", [named("Android", "eng-US-f000")], "Android"],
    ["Norwegian", "eple", [named("Nora", "nb_NO")], "Nora"],
    ["French", "pomme", [named("Google", "fr-FR", { localService: false }), named("Daniel", "en-GB")], undefined],
  ]) {
    await preview(page, word, language);
    await save(page, word);
    const device = await newDevice({ locale: "en-GB" });
    const spoken = await giveVoices(device, voices);
    await device.goto(page.url());
    await device.locator(".hear").click();
    if (expected) await expect.poll(spoken).toEqual([`${expected} ${word}`]);
    else await expect(notice(device)).toHaveText("This device has no voice for that language.");
  }
});
