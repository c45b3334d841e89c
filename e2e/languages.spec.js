// Each viewer reads their own language, whatever the language of the words.

import { readdirSync, readFileSync } from "node:fs";
import { check, WINDOW } from "./support/accessibility.js";
import { overflowing, PROJECTOR } from "./support/layout.js";
import { link, waitForAnswer } from "./support/page.js";
import { expect, PHONE, test } from "./support/test.js";

const LOCALES = new URL("../crates/messages/locales/", import.meta.url);
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

test.use({ reducedMotion: "reduce" });
test.describe.configure({ timeout: 180_000 });

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{M}]{2,}/gu) ?? [];

/** Every word of a language's catalogue, without its ids, variables and comments. */
function vocabulary(tag) {
  const folder = new URL(`${tag}/`, LOCALES);
  const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));
  return new Set(wordsOf(source.join("\n").replace(/^#.*|^\s*[.\w-]+ =|\$\w+|\[\w+\]|<[^>]*>/gm, " ")));
}

/** What the page says in its own language: not names and addresses, nor what is marked with a language. */
function ownText() {
  const copy = document.body.cloneNode(true);
  for (const part of copy.querySelectorAll("bdi, [lang]:not(main)")) part.remove();
  const labels = [...copy.querySelectorAll("[aria-label], [placeholder], [data-confirm]")].map((element) =>
    ["aria-label", "placeholder", "data-confirm"].map((name) => element.getAttribute(name) ?? "").join(" "),
  );
  const texts = [];
  const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  return [...texts, ...labels].join(" ").replace(/http:\S+/g, "");
}

async function post(page, path, data) {
  const answer = await page.request.post(`/api/v1${path}`, { data });
  await expect(answer).toBeOK();
  return answer.json();
}

test("a phone in Arabic, one in Spanish and a big screen in English play a match", async ({ newDevice }) => {
  const ana = await newDevice({ ...SMALL_PHONE, locale: "es-MX" });
  const layla = await newDevice({ ...SMALL_PHONE, locale: "en" });
  const screen = await newDevice({ viewport: PROJECTOR, locale: "en-GB" });

  await ana.goto("/host?category=it_all");
  await ana.locator("[name=name]").fill("Ana");
  await ana.locator("[value=party]").click();
  const address = await ana.locator("#link").inputValue();
  await screen.goto(`${address}/screen`);

  // Layla's phone is set to English, which she cannot read.
  await layla.goto(address);
  await link(layla, "Language").tap();
  await link(layla, "العربية").tap();
  await expect(layla).toHaveURL(address);
  await expect(layla.locator("html")).toHaveAttribute("dir", "rtl");
  await layla.locator("[name=name]").fill("ليلى");
  await waitForAnswer(layla, () => layla.keyboard.press("Enter"));

  const ITALIAN = readFileSync(new URL("../../words/data/languages/it/words.tsv", LOCALES), "utf8");
  const played = new Set([...wordsOf(ITALIAN.replace(/^#.*|\t.*/gm, "")), "ana", "ليلى"]);
  const languageNames = ["italian", "italiano", "inglés", "الإيطالية"];
  const viewers = { es: ana, ar: layla, en: screen };
  async function read(room) {
    for (const [tag, page] of Object.entries(viewers)) {
      const version = () => page.getByRole("main").getAttribute("data-version").then(Number);
      await page.reload();
      await expect.poll(version).toBeGreaterThanOrEqual(room.version);
      const known = vocabulary(tag);
      const words = wordsOf(await page.evaluate(ownText));
      const foreign = words.filter((word) => !known.has(word) && !played.has(word) && !languageNames.includes(word));
      const place = `${tag}, round ${room.match?.round}, ${room.match?.stage}`;
      expect(words.length, place).toBeGreaterThan(3);
      expect.soft([...new Set(foreign)], place).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), place).toBe(true);
    }
    expect.soft(await overflowing(screen, "main, .card, .felt")).toEqual([]);
  }

  const commands = `${new URL(address).pathname}/commands`;
  await read({ version: 0 });
  let room = await post(ana, commands, { type: "match", ready: "family", introduce: true, break_seconds: 600 });
  while (room.match.stage !== "podium") {
    if (room.match.stage === "play" && room.game === "hangman" && !room.view.setter && room.view.pattern.length) {
      await layla.request.post(`/api/v1${commands}`, { data: { type: "play", action: { type: "guess", text: "a" } } });
    }
    await read(room);
    room = await post(ana, commands, { type: room.match.stage === "play" ? "end" : "hurry" });
  }
  await read(room);
});

test("in Arabic the page is mirrored, and an English word or grid is not", async ({ newDevice }) => {
  const page = await newDevice({ ...SMALL_PHONE, locale: "ar" });
  const left = async (selector) => (await page.locator(selector).boundingBox()).x;
  await page.goto("/word-chain");
  expect(await left(".bar .home")).toBeGreaterThan(await left(".bar h1"));
  expect(await left("[data-cell=a1]")).toBeLessThan(await left("[data-cell=b1]"));
  await page.goto("/categories/fr_animals/play/recall");
  await expect(page.locator(".clue bdi")).toHaveAttribute("lang", "en");
  await expect(page.locator(".shown")).toHaveAttribute("lang", "fr");
});

test("in an Arabic sentence, a room's code reads from the left and can be pasted", async ({ newDevice }) => {
  const page = await newDevice({ locale: "ar" });
  await page.goto("/host");
  await page.locator("[value=class]").click();
  await page.waitForURL(/rooms/);
  const places = await page.locator("h1").evaluate(({ firstChild: text }) =>
    [...text.data.matchAll(/\d/g)].map(({ index }) => {
      const digit = new Range();
      digit.setStart(text, index);
      digit.setEnd(text, index + 1);
      return digit.getBoundingClientRect().x;
    }),
  );
  expect(places).toHaveLength(7);
  expect(places).toEqual([...places].sort((a, b) => a - b));

  const address = page.url();
  const [copied] = (await page.locator("h1").textContent()).match(/\u2068.*\u2069/);
  await page.goto("/");
  await page.locator("[name=code]").fill(copied);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(address);
});

test("the pages are accessible in Arabic", async ({ newDevice }) => {
  const page = await newDevice({ ...WINDOW, locale: "ar" });
  const games = ["/hangman", "/word-chain", "/word-chain/daily", "/anagrams/daily", "/recall", "/monty-hall"];
  const others = ["/", "/language", "/daily", "/host", "/lists", "/categories", "/monty-hall/lab", "/console", "/me"];
  for (const path of [...games, ...others]) {
    await page.goto(path);
    await check(page, path);
  }
  const list = await post(page, "/lists", { name: "البحر", text: "anchor - مرساة\nharbour - ميناء" });
  const { code } = await post(page, "/classes", { name: "7A", pupils: ["ليلى", "Ben"] });
  await post(page, "/homework", { list: list.id, game: "recall", class: code, due: "2040-01-01" });
  const lesson = await post(page, "/rooms", { game: "hangman", mode: "class", class: code });
  for (const path of ["/teach", `/lists/${list.id}`, `/classes/${code}/markbook`, `/rooms/${lesson.code}`]) {
    await page.goto(path);
    await check(page, path);
  }
});

test("a language picked in one tab is not mixed into another", async ({ page, context }) => {
  await page.goto("/hangman");
  const other = await context.newPage();
  await other.goto("/?lang=de");
  await page.bringToFront();
  await page.keyboard.press("e");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("a teacher copies a category, edits it and keeps it", async ({ page }) => {
  await page.goto("/");
  await link(page, "Words in other languages").click();
  await link(page, "French").click();
  await page.getByRole("link", { name: /^Animals/ }).click();
  await link(page, "Copy as a list to edit").click();
  await page.getByLabel("Meaning 1", { exact: true }).fill("man’s best friend");
  await page.getByRole("button", { name: /^Save \d+ words/ }).click();
  await expect(page.locator(".glossary div").first()).toHaveText(/le chien.*man’s best friend/);
  await expect(page.locator(".glossary dt", { hasText: "l'agneau" })).toContainText("nm");
});
