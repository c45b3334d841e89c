import { LETTERS, wordFromClue } from "./support/games.js";
import { button, status } from "./support/page.js";
import { choose, codeOf, hostParty, start } from "./support/rooms.js";
import { expect, PHONE, test } from "./support/test.js";

test.use(PHONE);

const screen = (page) => page.getByRole("log").locator(".screen").last();

/** Types as a phone's keyboard does: by composition, with no key events. */
async function enter(page, text) {
  const keyboard = await page.context().newCDPSession(page);
  await expect(page.getByRole("textbox")).toBeFocused();
  await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await keyboard.send("Input.insertText", { text });
  await button(page, "Enter").tap();
  await expect(page.getByRole("log").locator(".echo:last-of-type + .screen")).toBeAttached();
}

test("Hangman is played with a phone's keyboard", async ({ page }) => {
  await page.goto("/console");
  await expect(page.getByRole("textbox")).toHaveAttribute("autocorrect", "off");
  await enter(page, "Hangman ");
  await enter(page, "x");
  await expect(screen(page)).toContainText("That is not a difficulty.");
  await enter(page, "H");
  await expect(screen(page)).toContainText("4 tries left");
  await enter(page, "7");
  await expect(screen(page)).toContainText(/Use letters only.*4 tries left/);

  for (const letter of LETTERS) {
    await enter(page, `${letter.toUpperCase()} `);
    await expect(screen(page)).toContainText(new RegExp(`${letter.toUpperCase()} is (not )?in the word`));
    if (await page.getByLabel("Play again?").isVisible()) break;
  }
  await expect(screen(page)).toContainText(/The word was [A-Z]+\..*The coach's review/);
  await enter(page, "y");
  await expect(page.getByLabel("Choose a difficulty")).toBeVisible();
});

test("a room is joined by its code, and followed live", async ({ page, newDevice }) => {
  const host = await newDevice();
  const address = await hostParty(host);
  await page.goto("/console");
  await enter(page, codeOf(address));
  await enter(page, "Tess");
  await expect(host.getByRole("listitem").filter({ hasText: "Tess" })).toBeVisible();

  await choose(host, "Little ones");
  await start(host);
  await expect(screen(page)).toContainText("Ada’s turn");
  const word = await wordFromClue(host);
  await button(host, "Skip turn").tap();
  await expect(screen(page)).toContainText("Your turn");
  await enter(page, word[0]);
  await expect(status(host)).toContainText(`Tess: Yes, ${word[0]} is in the word.`);
});

test("the console follows a match to its podium", async ({ page, newDevice }) => {
  const host = await newDevice();
  const code = codeOf(await hostParty(host));
  const order = (data) => host.request.post(`/api/v1/rooms/${code}/commands`, { data, failOnStatusCode: true });
  await page.goto("/console");
  await enter(page, code);
  await enter(page, "Ben");
  await order({ type: "match", rounds: [{ game: "anagrams" }], break_seconds: 5, introduce: true });
  await expect(screen(page)).toContainText("Make as many words as you can");
  await expect(screen(page)).toContainText("Score: 0");
  await enter(page, "medal");
  await order({ type: "end" });
  await expect(screen(page)).toContainText(/Match results.*1\. +100 +Ben/);
});

test("a long word fits a phone", async ({ page }) => {
  await page.goto("/console");
  const post = async (path, data) => (await page.request.post(`/api/v1/${path}`, { data })).json();
  const list = await post("lists", { name: "Long", text: "internationalisation" });
  for (const game of ["hangman", "anagrams"]) {
    const lobby = await page.request.post("/host", { form: { game, name: "Ada", list: list.id } });
    const code = codeOf(lobby.url());
    await post(`rooms/${code}/commands`, { type: "start" });
    await page.goto("/console");
    await enter(page, code);
    await expect(screen(page)).toContainText(/20 letters|Score: 0/);
    expect(await page.getByRole("log").evaluate((log) => log.scrollWidth - log.clientWidth), game).toBe(0);
  }
});
