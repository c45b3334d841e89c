// Every preset that a lobby offers, and its ready matches, in every way of playing. Each result must read alike on every screen.

import { overflowing, PROJECTOR } from "./support/layout.js";
import { asText, FEW } from "./support/lists.js";
import { move } from "./support/player.js";
import { codeOf } from "./support/rooms.js";
import { expect, PHONE, test } from "./support/test.js";

/** After so many moves, the host ends a round that has no end of its own. */
const MOVES_WITHOUT_AN_END = 6;
const MAX_MOVES = 120;

/** Without it, to save time, a way plays every other preset, and leaves out some matches that other ways play. */
const PLAYS_ALL = Boolean(process.env.PLAY_ALL);

const WAYS = {
  "by phones": { mode: "party", guests: ["Ben"], leavesOut: ["quick", "lesson"] },
  "by teams": { mode: "party", guests: ["Ben", "Cy"], teams: 2, leavesOut: ["family", "quick"] },
  "on one passed phone": { mode: "party", localSeats: ["Gran"], leavesOut: ["quick", "lesson"] },
  "at a whiteboard": { mode: "class", localSeats: ["Left", "Right"], leavesOut: ["family", "quick"] },
  "by teams at a whiteboard": {
    mode: "class",
    localSeats: ["Left", "Middle", "Right"],
    teams: 2,
    leavesOut: ["family", "lesson"],
  },
};

test.use({ stopsClock: true });
test.describe.configure({ timeout: 240_000 });

/** In the page: each row of a list of places, as `[name, rank, score]`. With `url`, of that page instead. */
async function readPlaces([selector, url]) {
  const page = url ? new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html") : document;
  const number = (row, part) => Number(row.querySelector(part).textContent.match(/\d+/g).at(-1));
  const figure = (row) =>
    row.querySelector(".step")
      ? Number(row.querySelector(".step").lastChild.data.match(/\d+/))
      : number(row, ":scope > b");
  return [...page.querySelectorAll(selector)].map((row) => [
    row.querySelector("bdi").textContent,
    number(row, ".medal, .place"),
    figure(row),
  ]);
}

/** In the page. A version that would change nothing on a screen is not sent to it. */
async function waitForVersion(version) {
  const main = document.querySelector("main");
  if (main.dataset.version >= version) return;
  function looks(main) {
    const copy = main.cloneNode(true);
    for (const changedByScript of copy.querySelectorAll("#clock, [data-keep]")) changedByScript.remove();
    return main.dataset.scene + copy.textContent;
  }
  const text = await (await fetch(`${main.dataset.live}/poll?after=0`)).text();
  const latest = looks(new DOMParser().parseFromString(text, "text/html").querySelector("main"));
  while (main.dataset.version < version && looks(main) !== latest) {
    await new Promise((resolve) => document.addEventListener("parlour:update", resolve, { once: true }));
  }
}

class Table {
  /** The pages that are played on, the host's first. */
  devices = [];

  static async open({ mode, guests = [], localSeats = [], teams }, newDevice, clock) {
    const table = Object.assign(new Table(), { clock, isClass: mode === "class" });
    const calm = (device) => newDevice({ ...device, reducedMotion: "reduce" });
    const host = await calm(table.isClass ? { viewport: PROJECTOR } : PHONE);
    await host.goto("/host");

    table.api = async (path, data) =>
      (
        await host.request.fetch(`/api/v1/${path}`, { method: data ? "POST" : "GET", data, failOnStatusCode: true })
      ).json();
    const list = await table.api("lists", { name: "Animals", text: asText(FEW) });
    const address = (await host.request.post("/host", { form: { mode, name: "Ada", list: list.id } })).url();
    table.path = `rooms/${codeOf(address)}`;
    for (const name of localSeats) await table.api(`${table.path}/commands`, { type: "add_seat", name });

    const open = async (page, url) => (page.on("dialog", (dialog) => dialog.accept()), await page.goto(url), page);
    table.lobby = await open(host, address);
    table.wall = table.isClass
      ? await open(await host.context().newPage(), `${address}/board`)
      : await open(await calm({ viewport: PROJECTOR }), `${address}/screen`);
    table.devices.push(table.isClass ? table.wall : host);
    for (const name of guests) {
      const guest = await calm(PHONE);
      await guest.request.post(`${address}?command=join`, { form: { name } });
      table.devices.push(await open(guest, address));
    }
    if (teams) await table.api(`${table.path}/commands`, { type: "teams", count: teams });
    await table.look();
    return table;
  }

  async look() {
    this.room = await this.api(this.path);
  }

  /** Waits until the pages show the room as it is. */
  async catchUp(pages = new Set([this.lobby, this.wall, ...this.devices])) {
    await Promise.all([...pages].map((page) => page.evaluate(waitForVersion, this.room.version)));
  }

  /** The host presses a button. It is not a tap, which would have to wait out the guard against double taps. */
  async press(selector, page = this.devices[0]) {
    const { version } = this.room;
    await this.catchUp([page]);
    // An update can overtake the answer to the last press, and until that comes the button ignores another.
    await page.waitForFunction(() => !document.querySelector("button.pending"), null, { polling: 10 });
    await page
      .locator(selector)
      .first()
      .evaluate((button) => button.click());
    await page.waitForFunction((old) => document.querySelector("main")?.dataset.version > old, version, {
      polling: 10,
    });
    await this.look();
  }

  command(name) {
    return this.press(`form[action*="command=${name}&"] button`);
  }

  async offered(name) {
    await this.catchUp([this.lobby]);
    return this.lobby.locator(`button[name=${name}]`).evaluateAll((buttons) => buttons.map((button) => button.value));
  }

  async playRound() {
    const hasEnd = () => this.room.seats.some((seat) => seat.progress !== null) || this.room.view.show;
    for (let moves = 0; this.room.phase === "playing"; moves++) {
      expect(moves, "moves in one round").toBeLessThan(MAX_MOVES);
      if (moves === 1) await this.checkWallFits();
      if (moves >= MOVES_WITHOUT_AN_END && !hasEnd()) await this.command("end");
      else if (!(await this.takeAGo(moves))) await this.waitForClock();
    }
  }

  /** Everybody has a go in turn, on a shared screen too. */
  async takeAGo(count) {
    const others = ".switcher [aria-pressed=false]:enabled";
    await this.catchUp([this.devices[0]]);
    const isShared = await this.devices[0].locator(others).count();
    if (isShared && count % 2 && !this.room.view.show) await this.press(others);
    for (const step of this.devices.keys()) {
      const index = (count + step) % this.devices.length;
      await this.catchUp([this.devices[index]]);
      if (!(await this.devices[index].evaluate(move, { clues: FEW, fumbles: 1 - (index % 2) }))) continue;
      await this.look();
      return true;
    }
    return false;
  }

  async checkWallFits() {
    await this.catchUp([this.wall]);
    const parts = await overflowing(this.wall, "main, main .btn:not(.no-script *), .card, .felt");
    if (parts.length > 0) await this.wall.screenshot({ path: test.info().outputPath(`${this.room.round}.png`) });
    expect.soft(parts, `what does not fit in round ${this.room.round}`).toEqual([]);
  }

  async waitForClock() {
    expect(this.room.deadline, "nobody can move, and no clock is running").not.toBeNull();
    const { deadline } = this.room;
    await this.clock.runTo(deadline);
    await expect.poll(async () => (await this.api(this.path)).deadline, { intervals: [50] }).not.toBe(deadline);
    await this.look();
  }

  /** `pointsBefore` is by seat. */
  async compareResults(pointsBefore) {
    await this.catchUp();
    if (this.isClass && this.room.options.test) return this.checkNothingIsRanked();
    const { id, placings, teams } = this.room.results;
    const rows = (places) => places.map(({ name, rank, score }) => [name, rank, score]);
    const everybody = [...rows(teams), ...rows(placings)];
    expect(placings).toHaveLength(this.room.seat_count);
    expect(placings[0].score, "somebody has scored").toBeGreaterThanOrEqual(this.room.game === "monty-hall" ? 0 : 1);

    const stored = await this.api(`results/${id}`);
    expect([stored.teams, stored.placings], "the API").toEqual([teams, placings]);
    expect(await this.lobby.evaluate(readPlaces, [".ranks > li", `/results/${id}`]), "the share page").toEqual(
      everybody,
    );
    for (const page of new Set([this.lobby, ...this.devices.slice(1)])) {
      expect(await page.evaluate(readPlaces, [".ranks > li"]), "a phone").toEqual(everybody);
    }
    const onWall = await this.wall.evaluate(readPlaces, ["#results li"]);
    expect(onWall, "the big screen").toEqual(rows(teams.length > 0 ? teams : placings));
    await this.checkWallFits();

    const earned = ({ rank, score }, of) => (score > 0 ? Math.floor((100 * (of + 1 - rank)) / of) : 0);
    for (const placing of placings) {
      const { points } = this.room.seats.find(({ seat }) => seat === placing.seat);
      expect(points - pointsBefore[placing.seat], "the room's points").toBe(earned(placing, placings.length));
    }
    const { match } = this.room;
    const places = teams.length > 0 ? teams : placings;
    for (const { name, gained } of match ? this.contenders : []) {
      const place = places.find((place) => place.name === name);
      expect(gained, "the match's points").toBe(earned(place, places.length) * (match.double ? 2 : 1));
    }
  }

  /** A test's marks are its teacher's to give out. */
  async checkNothingIsRanked() {
    expect(this.room.results.placings.map(({ score }) => score)).toEqual(this.room.seats.map(() => 0));
    for (const page of [this.lobby, this.wall]) await expect(page.locator(".ranks, #results, .lanes")).toHaveCount(0);
    await this.checkWallFits();
  }

  get contenders() {
    const { teams, standings } = this.room.match;
    return teams.length > 0 ? teams : standings;
  }

  async playAndCompare() {
    const pointsBefore = Object.fromEntries(this.room.seats.map(({ seat, points }) => [seat, points]));
    await this.playRound();
    await this.compareResults(pointsBefore);
  }

  async compareMatch(selector, sharePage) {
    await this.catchUp();
    const rows = this.contenders.map(({ name, rank, points }) => [name, rank, points]);
    const shown = sharePage ? rows.filter(([, , points]) => points > 0) : rows;
    for (const page of new Set([this.lobby, this.wall, ...this.devices])) {
      expect(await page.evaluate(readPlaces, [selector]), selector).toEqual(shown);
    }
    if (sharePage)
      expect(await this.lobby.evaluate(readPlaces, [selector, sharePage]), "the share page").toEqual(shown);
  }
}

for (const [wayIndex, [name, way]] of Object.entries(WAYS).entries()) {
  test(`the presets are played ${name}`, async ({ newDevice, clock }) => {
    const table = await Table.open(way, newDevice, clock);
    const games = await table.offered("game");
    expect(games).toEqual((await table.api("games")).games.map((game) => game.id));
    let turn = wayIndex;
    for (const game of games) {
      await table.press(`[name=game][value=${game}]`, table.lobby);
      const presets = await table.offered("preset");
      for (const preset of presets.length > 0 ? presets : [undefined]) {
        if (!PLAYS_ALL && turn++ % 2) continue;
        await test.step(`${game}: ${preset}`, async () => {
          if (preset) await table.press(`[name=preset][value=${preset}]`, table.lobby);
          await table.command("start");
          await table.playAndCompare();
          await table.command("again");
        });
      }
    }
  });

  test(`the ready matches are played ${name}`, async ({ newDevice, clock }) => {
    const table = await Table.open(way, newDevice, clock);
    const matches = await table.offered("ready");
    expect(matches.length).toBe(way.mode === "class" ? 2 : 3);
    for (const match of matches.filter((match) => PLAYS_ALL || !way.leavesOut.includes(match))) {
      await table.press(`[name=ready][value=${match}]`);
      while (table.room.match.stage !== "podium") {
        const { stage, round } = table.room.match;
        if (stage === "standings") await table.compareMatch("#standings li");
        if (stage === "play") await test.step(`${match}: ${round}, ${table.room.game}`, () => table.playAndCompare());
        await table.command("hurry");
      }
      await table.compareMatch(".podium li", `/matches/${table.room.match.id}`);
      await table.command("again");
    }
  });
}
