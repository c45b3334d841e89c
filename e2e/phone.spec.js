import { door, key, playDoors, rack, startAnagrams } from "./support/games.js";
import * as grid from "./support/grid.js";
import { button, holdNetwork, waitForAnswer } from "./support/page.js";
import { choose, hostParty, join, start } from "./support/rooms.js";
import { expect, PHONE, test } from "./support/test.js";

// Without motion, a part is in its place as soon as it is drawn.
test.use({ ...PHONE, reducedMotion: "reduce" });

/** For each game: the parts that a player needs in view, and a move that does not end it. */
const GAMES = {
  Anagrams: {
    open: startAnagrams,
    parts: [".rack", ".entry", ".play .actions"],
    move: async (page) => {
      for (const letter of "LIME") await button(rack(page), letter).tap();
      await button(page, "Guess").tap();
    },
  },
  Hangman: {
    open: (page) => page.goto("/hangman"),
    parts: [".scenery", ".word", ".keys"],
    move: (page) => key(page, "e").tap(),
  },
  "Word Chain": {
    open: (page) => page.goto("/word-chain"),
    parts: [".board", ".bank", ".board-side > .actions"],
    move: (page) => grid.findNext(page, (path) => grid.tap(page, path)),
  },
  "Monty Hall": {
    open: (page) => page.goto("/monty-hall"),
    parts: [".doors"],
    move: (page) => playDoors(page, "Switch"),
  },
};

/** Checks that the parts are wholly on screen, and gives their places. */
async function placesOf(page, parts) {
  const places = {};
  for (const part of parts) {
    const { x, y, height } = await page.locator(part).boundingBox();
    expect.soft(y, `the top of ${part}`).toBeGreaterThanOrEqual(0);
    expect.soft(y + height, `the bottom of ${part}`).toBeLessThanOrEqual(PHONE.viewport.height);
    places[part] = [x, y].map(Math.round);
  }
  return places;
}

for (const [name, { open, parts, move }] of Object.entries(GAMES)) {
  test(`${name} fits the screen, and stays still after a move`, async ({ page }) => {
    await open(page);
    const before = await placesOf(page, parts);
    await waitForAnswer(page, () => move(page));
    expect(await placesOf(page, parts)).toEqual(before);
  });

  test(`${name} fits the screen in a room, and stays still as the others play`, async ({ page, newDevice }) => {
    const host = await newDevice({ viewport: { width: 1280, height: 900 }, hasTouch: true });
    await join(page, await hostParty(host), "Ben");
    await choose(host, name);
    if (name === "Monty Hall") await choose(host, "Classic");
    await start(host);
    const before = await placesOf(page, parts);
    await waitForAnswer(page, () => move(host));
    expect(await placesOf(page, parts)).toEqual(before);
  });

  test(`${name} first loads in under 60 KB`, async ({ page }) => {
    await open(page);
    await page.waitForLoadState();
    const sizes = await page.evaluate(() => performance.getEntries().flatMap((entry) => entry.encodedBodySize ?? []));
    expect(sizes.filter(Boolean).length, "the page, its style and its scripts").toBeGreaterThanOrEqual(3);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(60_000);
  });
}

test("a host who scrolled down to start sees the board", async ({ page }) => {
  await hostParty(page);
  await choose(page, "Word Chain");
  await start(page);
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});

test.describe("while the network is held", () => {
  /** The styles by which a part shows that it was tapped. */
  const appearance = (part) =>
    part.evaluate((element) =>
      [null, "::before"].flatMap((pseudo) => {
        const { backgroundColor, borderColor, boxShadow } = getComputedStyle(element, pseudo);
        return [backgroundColor, borderColor, boxShadow];
      }),
    );

  for (const [name, target, tappedClass] of [
    ["Anagrams", (page) => button(rack(page), "M"), /\bused\b/],
    ["Hangman", (page) => key(page, "e"), /\bpending\b/],
    ["Monty Hall", (page) => door(page, 1), /\bpending\b/],
  ]) {
    test(`a tap in ${name} shows at once`, async ({ page }) => {
      await GAMES[name].open(page);
      await page.waitForLoadState();
      const drawn = name === "Monty Hall" ? target(page).locator(".frame") : target(page);
      const before = await appearance(drawn);
      await holdNetwork(page);
      await target(page).tap();
      await expect(target(page)).toHaveClass(tappedClass);
      await expect.poll(() => appearance(drawn)).not.toEqual(before);
    });
  }

  test("Word Chain selects letters and crosses out a word at once", async ({ page }) => {
    await page.goto("/word-chain");
    const word = grid.bank(page).first();
    const [first, ...rest] = await grid.pathOf(page, await word.textContent());
    const before = await appearance(grid.cells(page).nth(first));
    const release = await holdNetwork(page);
    await grid.tap(page, [first]);
    await expect(grid.selected(page)).toHaveCount(1);
    await expect.poll(() => appearance(grid.cells(page).nth(first))).not.toEqual(before);
    await grid.tap(page, rest);
    await expect(word).toHaveClass(/\bgot\b/);
    await expect(grid.found(page)).toHaveCount(0);
    release();
    await expect(word).toContainText(", found");
  });
});

test("in Hangman the word takes more of the screen than the picture", async ({ page }) => {
  await page.goto("/hangman");
  const [word, scenery] = await Promise.all([".word", ".scenery"].map((part) => page.locator(part).boundingBox()));
  expect(word.height).toBeGreaterThan(scenery.height);
});
