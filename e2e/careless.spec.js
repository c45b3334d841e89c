// Every game, played carelessly. Each gesture must be applied once, to the round that it was made on, or refused aloud.

import { rack, startAnagrams } from "./support/games.js";
import * as grid from "./support/grid.js";
import { saveList } from "./support/lists.js";
import { cutOff, doubleTap, holdAnswer, inOneInstant, loseAnswer, spotOf, waitUntilSent } from "./support/mishaps.js";
import { button, notice } from "./support/page.js";
import { join } from "./support/rooms.js";
import { expect, PHONE, test } from "./support/test.js";

const SEED = Number(process.env.SEED ?? 1);
/** No word lies inside another, so that tracing one is one move. */
const WORDS = { harbour: "a port", anchor: "it holds", whale: "it dives", squid: "it has ink", yacht: "it sails" };

test.use({ ...PHONE, reducedMotion: "reduce" });
test.describe.configure({ timeout: 180_000 });

/** Gives whole numbers below a limit, by Lehmer's method. */
function seededRandom(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

const anyOf = async (controls, random) => controls.nth(random(await controls.count()));

/** `prepare` does all of one move but its last tap, and gives what to tap. */
const GAMES = {
  anagrams: {
    open: startAnagrams,
    async prepare(page, random) {
      if (random(4) === 0 && !(await page.locator(".pending").count())) return button(page, "Shuffle");
      for (let count = 3 + random(2); count > 0; count--) {
        await (await anyOf(rack(page).locator("button:not(.used)"), random)).tap();
      }
      return button(page, "Guess");
    },
  },
  hangman: {
    open: (page) => page.goto("/hangman"),
    async prepare(page, random) {
      const cheat = button(page, "Cheat").and(page.locator(":enabled:not(.pending)"));
      if (random(3) === 0 && (await cheat.count())) return cheat;
      return anyOf(page.locator(".key:enabled:not(.pending, .hit, .miss)"), random);
    },
    roomOptions: { turns: "at_once" },
  },
  "word-chain": {
    open: async (page) => page.goto(`${await saveList(page, WORDS)}/play/word-chain`),
    async prepare(page, random) {
      const words = page.locator(".bank li:not(.got)");
      if (!(await words.count())) return undefined;
      const path = await grid.pathOf(page, await (await anyOf(words, random)).getAttribute("data-letters"));
      // The shield of an earlier tap may lie over any cell of the path.
      await expect(page.locator(".shield")).toHaveCount(0);
      await grid.cells(page).nth(path[0]).tap({ trial: true });
      await grid.clearAndTap(page, path.slice(0, -1));
      return grid.cells(page).nth(path.at(-1));
    },
    usesList: true,
  },
  "monty-hall": {
    open: (page) => page.goto("/monty-hall"),
    prepare: (page, random) => anyOf(page.locator(".doors button:not([aria-disabled=true], .pending)"), random),
    roomOptions: { vote_first: false },
  },
  recall: {
    open: (page) => page.goto("/recall"),
    async prepare(page, random) {
      const buttons = page
        .locator(".go-on button, .choice, [data-verb=know] button")
        .and(page.locator(":not(.pending)"));
      if (!(await page.locator("#answer").count())) return (await buttons.count()) ? anyOf(buttons, random) : undefined;
      const ways = page
        .getByRole("button", { name: /^(Hint|Don’t know)$/ })
        .and(page.locator(":enabled:not(.pending)"));
      if (random(2) === 0 && (await ways.count())) return anyOf(ways, random);
      const [shown] = await page.locator(".shown").allTextContents();
      await page.locator("#answer").fill(shown ?? `guess ${random(1000)}`);
      return page.locator(".entry .primary");
    },
  },
};

/** One player with two tabs, whose gestures and refusals are counted. */
class CarelessPlayer {
  gestures = 0;
  refusals = [];

  constructor(page, game) {
    this.page = page;
    this.game = game;
    this.random = seededRandom(SEED);
  }

  async listenForRefusals() {
    const context = this.page.context();
    await context.clock.install();
    await context.exposeFunction("onRefusal", (text) => this.refusals.push(text));
    await context.addInitScript(() => {
      const isRefusal = (node) => node.matches?.("p.fault") && node.parentElement?.id === "notice";
      const report = (change) => [...change.addedNodes].filter(isRefusal).forEach((p) => window.onRefusal(p.innerText));
      new MutationObserver((changes) => changes.forEach(report)).observe(document, { childList: true, subtree: true });
    });
  }

  /** Where the last tap of the next move goes. There is none if all that can be sent is waiting already. */
  async aim(page = this.page) {
    const control = await this.game.prepare(page, this.random);
    if (!control) return undefined;
    this.gestures += 1;
    return spotOf(control);
  }

  async move(page = this.page) {
    const spot = await this.aim(page);
    if (spot) await page.touchscreen.tap(spot.x, spot.y);
  }

  async moveTwice() {
    await this.move();
    await this.move();
  }
}

/** Each makes some gestures. It returns true if it left them no round to land on. */
const MISHAPS = {
  async "a double tap"(player) {
    await doubleTap(player.page, await player.aim());
  },
  async "a double tap with a slow answer"(player) {
    const { x, y } = await player.aim();
    const release = await holdAnswer(player.page);
    await inOneInstant(player.page, async () => {
      await player.page.touchscreen.tap(x, y);
      await player.page.touchscreen.tap(x, y);
    });
    release();
  },
  async "a lost answer"(player) {
    await loseAnswer(player.page);
    await player.move();
  },
  async "a second tab"(player, room) {
    // In a live room the second tab is never behind, so only a solo game has a move in the first.
    if (!room.isLive) await player.move();
    await waitUntilSent(player.page);
    await player.secondTab.bringToFront();
    await player.move(player.secondTab);
    await waitUntilSent(player.secondTab);
    await player.page.bringToFront();
  },
  async "being offline"(player) {
    await player.page.context().setOffline(true);
    await player.moveTwice();
    await expect(notice(player.page)).toContainText("Your move is waiting");
    await player.page.context().setOffline(false);
  },
  async "a reload while moves wait"(player) {
    const reconnect = await cutOff(player.page);
    await player.moveTwice();
    await player.page.reload();
    await expect(notice(player.page)).toContainText("Your move is waiting");
    await reconnect();
  },
  async "a reload before the answer"(player) {
    await loseAnswer(player.page);
    await player.move();
    await expect(notice(player.page)).toContainText("Your move is waiting");
    await player.page.reload();
  },
  async "a pause while moves wait"(player, room) {
    const reconnect = await cutOff(player.page);
    await player.moveTwice();
    if (room.isLive) await room.order("pause");
    await reconnect();
    if (!room.isLive) return;
    await expect(notice(player.page)).toContainText("Paused. Your move is waiting");
    await room.order("resume");
  },
  async "another round while moves wait"(player, room) {
    const reconnect = await cutOff(player.page);
    await player.moveTwice();
    await room.nextRound();
    await reconnect();
    return true;
  },
};

/** The room over the API: as its host, and as the player sees it. */
function remoteControl(code, host, page) {
  const path = `/api/v1/rooms/${code}`;
  const order = (type) => host.post(`${path}/commands`, { data: { type }, failOnStatusCode: true });
  const snapshot = async () => (await page.request.get(path)).json();
  const nextRound = async () => {
    if ((await snapshot()).phase === "playing") await order("end");
    await order("restart");
  };
  return { isLive: host !== page.request, order, snapshot, nextRound };
}

async function openSoloGame(page, game) {
  await game.open(page);
  const stamp = new URLSearchParams(await page.getByRole("main").getAttribute("data-game-id"));
  return remoteControl(stamp.get("room"), page.request, page);
}

async function openClassRoom(page, game, id, teacher) {
  await teacher.goto("/host");
  const post = async (path, data) => (await teacher.request.post(`/api/v1/${path}`, { data })).json();
  const options = { ...game.roomOptions };
  if (game.usesList) options.list = (await post("lists", { name: "Sea", text: Object.keys(WORDS).join("\n") })).id;
  const { code } = await post("rooms", { game: id, mode: "class", options });
  await join(page, `/rooms/${code}`, "Ben");
  return remoteControl(code, teacher.request, page);
}

/** Brings both tabs up to date with a round that is being played. */
async function getReady(player, room) {
  if ((await room.snapshot()).phase !== "playing") await room.nextRound();
  const snapshot = await room.snapshot();
  for (const tab of [player.secondTab, player.page]) {
    const version = async () => Number(await tab.getByRole("main").getAttribute("data-version"));
    if (!room.isLive && (await version()) < snapshot.version) await tab.reload();
    await expect(tab.getByRole("main")).toHaveAttribute("data-game-id", new RegExp(`round=${snapshot.round}$`));
    await expect(tab.locator("[name=move]").first()).toHaveValue(`${snapshot.you.moves + 1}`);
  }
  player.gestures = 0;
  player.refusals = [];
  return snapshot;
}

async function playThrough(mishap, player, room) {
  const before = await getReady(player, room);
  const isRoundGone = await mishap(player, room);
  await waitUntilSent(player.page);
  const after = await room.snapshot();
  const applied = after.you.moves - before.you.moves;
  await expect.poll(() => applied + player.refusals.length, "moves and refusals").toBe(player.gestures);
  expect(after.round).toBe(before.round + (isRoundGone ? 1 : 0));
  if (isRoundGone) expect(applied).toBe(0);
  return applied;
}

for (const [id, game] of Object.entries(GAMES)) {
  for (const setting of ["alone", "in a class"]) {
    test(`${id}, ${setting}`, async ({ page, newDevice }) => {
      const player = new CarelessPlayer(page, game);
      await player.listenForRefusals();
      const room =
        setting === "alone" ? await openSoloGame(page, game) : await openClassRoom(page, game, id, await newDevice());
      player.secondTab = await page.context().newPage();
      await player.secondTab.goto(page.url());
      await page.bringToFront();

      let applied = 0;
      const remaining = Object.entries(MISHAPS);
      while (remaining.length > 0) {
        const [[name, mishap]] = remaining.splice(player.random(remaining.length), 1);
        applied += await test.step(name, () => playThrough(mishap, player, room));
      }
      expect(applied, "a page that refused everything would pass too").toBeGreaterThanOrEqual(6);
    });
  }
}
