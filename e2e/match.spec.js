// A family's evening, from the host's one press to the podium. Each frame of the big screen is kept in test-results.

import { BUILT_IN_CLUES, guess, missingFrom, pressKey, say, wordFromClue } from "./support/games.js";
import { findNext, finishBoard, pickAndType } from "./support/grid.js";
import { overflowing, PROJECTOR } from "./support/layout.js";
import { button, confirm, endGesture, heading, notice, waitForAnswer } from "./support/page.js";
import { codeOf, hostParty, join } from "./support/rooms.js";
import { expect, TARGET, test } from "./support/test.js";

/** In the page. One that never ends cannot be finished. */
function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

const typeWord = (page) => (path, word) => pickAndType(page, path, word);
const pickDoor = (page, name) => waitForAnswer(page, () => page.getByRole("button", { name }).tap());

test.use({ stopsClock: true });

test("a family match runs itself from one press, through a restart", async ({ newDevice, server, clock }, testInfo) => {
  test.setTimeout(240_000);
  const [ada, ben, cy] = [await newDevice(), await newDevice(), await newDevice()];
  const family = [ada, ben, cy];
  const television = await newDevice({ viewport: PROJECTOR });
  const address = await hostParty(ada);
  await join(ben, address, "Ben");

  const room = async () => (await ben.request.get(`/api/v1/rooms/${codeOf(address)}`)).json();

  /** Lets each deadline pass in turn, until the room is as wanted. */
  async function passTime(isReached) {
    await expect(async () => {
      for (let now = await room(); !isReached(now); now = await room()) {
        const deadline = now.match?.stage_ends ?? now.deadline;
        expect(deadline, "a deadline to wait for").toBeGreaterThan(now.now);
        await clock.runTo(deadline);
      }
    }).toPass({ intervals: [100], timeout: 60_000 });
  }
  const reach = (stage) => passTime(({ match }) => match?.stage === stage);

  let frames = 0;
  async function frame(name) {
    await television.evaluate(finishAnimations);
    expect.soft(await overflowing(television, "main, .card, .felt, .finds, .keys"), name).toEqual([]);
    await television.screenshot({ path: testInfo.outputPath(`${String(++frames).padStart(2, "0")}-${name}.png`) });
  }

  /** Waits for the round's introduction and then for its board. */
  async function introduced(round, game) {
    await reach("intro");
    await expect(television.locator("#intro")).toContainText(`Round ${round} of 7`);
    for (const page of [television, ben]) await expect(heading(page, game)).toBeVisible();
    await frame(`intro-${round}`);
    await reach("play");
    for (const page of family) await expect(page.locator("#game")).toBeVisible();
    await expect(television.getByRole("timer")).toBeVisible();
  }

  async function standings(round) {
    await reach("standings");
    await expect(heading(television, `After round ${round} of 7`)).toBeVisible();
    await frame(`standings-${round}`);
  }

  await test.step("the television gets there by the code", async () => {
    await television.goto("/");
    await television.getByLabel("Got a code?").fill(codeOf(address));
    await button(television, "Use this as the big screen").click();
    await expect(heading(television, "2 players")).toBeVisible();
    await join(cy, address, "Cy");
    await frame("lobby");
  });

  await ada.getByRole("button", { name: /^Family evening/ }).tap();

  await test.step("Word Chain, through a crash of the server", async () => {
    await introduced(1, "Word Chain");
    await findNext(cy, typeWord(cy));
    await server.kill();
    await expect(notice(television)).toContainText("Reconnecting");
    await server.start();
    for (const page of [...family, television]) await expect(notice(page)).toBeEmpty();
    await finishBoard(cy, typeWord(cy));
    await findNext(ada, typeWord(ada));
    await frame("word-chain");
    for (const page of [ada, ben]) await confirm(page, "Give up");
    await frame("word-chain-reveal");
    await standings(1);
    await expect(television.locator("#standings li b").first()).toHaveText("100");
  });

  await test.step("One Clue, with a clash, and a crash between the clues and the guess", async () => {
    await introduced(2, "One Clue");
    const guesser = family[(await room()).view.guesser];
    const givers = family.filter((page) => page !== guesser);
    const word = await givers[0].locator(".answer").textContent();
    for (const [index, clues] of [
      ["Lovely", "zigzag"],
      ["lovely", "quaint"],
    ].entries()) {
      for (const clue of clues) await say(givers[index], "Your clue", clue);
      await frame("clues");
    }
    for (const page of givers) await button(page, "They are fine").tap();
    await expect(guesser.locator(".clue-card:not(.struck) b")).toHaveText(["zigzag", "quaint"]);
    await server.kill();
    await server.start();
    for (const page of [guesser, television]) await expect(page.locator("#game")).not.toContainText(/lovely/i);
    await expect(television.locator(".answer")).toHaveText("?");
    await frame("guessing");
    await say(guesser, "Your guess", word);
    await expect(television.locator(".clashes b")).toHaveText(["Lovely", "lovely"]);
    await frame("clashes");
    await confirm(ada, "End round");
    await standings(2);
  });

  await test.step("a run of Hangman, with no word on the television", async () => {
    await introduced(3, "Hangman");
    const words = [];
    for (const page of [ben, ada, cy]) {
      for (let count = 0; count < 3; count++) {
        const word = await wordFromClue(page, BUILT_IN_CLUES);
        if (page === ben) words.push(word);
        expect(word).toBe(words[count]);
        if (page !== ben) await pressKey(page, missingFrom(word));
        if (page === cy && count === 1) {
          await expect(television.locator(".finds")).toContainText(`Cy got a word of ${words[0].length} letters`);
          for (const secret of words) await expect(television.locator("#game")).not.toContainText(secret);
          await frame("race");
        }
        await guess(page, word);
      }
    }
    await expect(television.locator("#reveal li b")).toHaveText(words);
    await frame("reveal");
    await standings(3);
  });

  await test.step("the game show", async () => {
    await introduced(4, "Monty Hall");
    for (let game = 1; game <= 3; game++) {
      if (game > 1) await clock.runTo((await room()).deadline);
      await expect(ada.getByText(`Game ${game} of 3`)).toBeVisible();
      for (const page of [ada, ben]) await pickDoor(page, "Door 1");
      if (game === 1) await frame("doors");
      await pickDoor(cy, "Door 2");
      await expect(television.locator("#status")).toContainText("The room picked door 1");
      await endGesture(cy);
      for (const page of [ada, ben]) await pickDoor(page, /Switch$/);
      if (game === 1) await frame("stick-or-switch");
      await pickDoor(cy, /Stick$/);
      await expect(television.locator("#status")).toContainText("The prize is behind door");
      if (game !== 2) await frame("prize");
    }
    await standings(4);
  });

  await test.step("Relay, through a crash, until the bell", async () => {
    await introduced(5, "Relay");
    await expect(ben.locator(".choice")).toHaveCount(3);
    const choices = await ben.locator(".choice").allTextContents();
    await server.kill();
    await server.start();
    await ben.reload();
    await expect(ben.locator(".choice")).toHaveText(choices);
    await frame("track");
    await standings(5);
  });

  await test.step("one of them sets a word, and the break outlasts another crash", async () => {
    await introduced(6, "Hangman");
    await frame("setting");
    await ben.getByLabel("The secret word").fill("pumpkin");
    await ben.keyboard.press("Enter");
    await expect(cy.getByText("Your turn")).toBeVisible();
    await pressKey(cy, "p");
    await expect(ada.getByText("Your turn")).toBeVisible();
    await frame("guessing");
    await guess(ada, "pumpkin");
    await server.kill();
    await server.start();
    await standings(6);
  });

  await test.step("the last round counts double, and goes on while the host's phone sleeps", async () => {
    await introduced(7, "Anagrams");
    await expect(television.getByText("Round 7 of 7, double points")).toBeVisible();
    await ada.context().setOffline(true);
    for (const word of [TARGET, "medal", "claim"]) await guess(cy, word);
    await expect(cy.getByText("You have the long word.")).toBeVisible();
    await frame("anagrams");
    await ada.context().setOffline(false);
    await clock.runTo((await room()).deadline - 9000);
    await television.reload();
    await expect(television.locator("#clock.urgent")).toBeVisible();
    await frame("last-seconds");
    await reach("reveal");
    await expect(television.locator("#reveal")).toContainText(TARGET);
    await reach("podium");
    await expect(heading(television, "Cy wins!")).toBeVisible();
    await frame("podium");
    await expect(television.locator(".awards li")).toHaveCount(3);
    await expect(button(ada, "Play again")).toBeVisible();
    await television.goto(await ben.getByRole("textbox", { name: "Share these results" }).inputValue());
    await expect(heading(television, "Cy wins!")).toBeVisible();
  });
});
