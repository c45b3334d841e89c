// Says words aloud: when one is tapped, and by themselves where the page asks for that.
//
// An element with data-say is one thing to say: its data-sound if it has one, and else that text in the device's voice.
// A tap on it says it, and a tap on data-hear says all inside. What is inside data-aloud is said when it appears.

import { notify, sentence } from "./notices.js";
import { findVoice } from "./voices.js";

/** Some browsers list their voices only a while after the page has loaded. */
const VOICES_MS = 1000;
/** A little slower than speech, since it is for learners. */
const RATE = 0.85;
const PAUSE_MS = 250;

/** @typedef {{text: string, sound?: string, language: string}} Part */

// Safari lets an element play by itself only once a tap has started it, so there is one for all sounds.
const player = new Audio();
/** Counts what has been begun. A sequence stops when another begins. */
let begun = 0;
/** @type {string[]} What has spoken by itself, so that an update to the same card stays silent. */
let heard = [];
const fetched = new Set();

/** @param {Element} element @returns {Part[]} */
function partsOf(element) {
  const parts = element.matches("[data-say]") ? [element] : [...element.querySelectorAll("[data-say]")];
  return /** @type {HTMLElement[]} */ (parts).map(({ dataset, lang }) => ({
    text: dataset.say ?? "",
    sound: dataset.sound,
    language: lang,
  }));
}

/** A browser may refuse to play before the first tap, and that is no fault. @param {string} sound */
function play(sound) {
  return new Promise((resolve) => {
    player.onended = () => resolve(true);
    player.onerror = () => resolve(false);
    player.src = sound;
    player.play().catch(({ name }) => resolve(name !== "NotSupportedError"));
  });
}

/** @param {Part} part */
async function speak({ text, language }) {
  if (window.speechSynthesis?.getVoices().length === 0) await voicesAreIn;
  const voice = findVoice(language);
  if (!voice || !text) return false;
  return new Promise((resolve) => {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE });
    utterance.onend = () => resolve(true);
    utterance.onerror = ({ error }) => resolve(["canceled", "interrupted", "not-allowed"].includes(error));
    speechSynthesis.speak(utterance);
  });
}

const voicesAreIn = new Promise((resolve) => {
  window.speechSynthesis?.addEventListener("voiceschanged", resolve);
  setTimeout(resolve, VOICES_MS);
});

export function hush() {
  begun += 1;
  player.pause();
  window.speechSynthesis?.cancel();
}

/**
 * Says each in turn. `onFirst` is told whether the first part of an element could be said.
 * @param {Element[]} elements
 * @param {(element: Element, wasSaid: boolean) => void} onFirst
 */
async function say(elements, onFirst) {
  hush();
  const own = begun;
  for (const element of elements) {
    for (const [place, part] of partsOf(element).entries()) {
      const wasSaid = (part.sound && (await play(part.sound))) || (own === begun && (await speak(part)));
      if (own !== begun) return;
      if (place === 0) onFirst(element, wasSaid);
      if (wasSaid) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (own !== begun) return;
    }
  }
}

/**
 * A word that is asked by its sound has a place on its card for saying that there is none.
 * @param {Element} element
 * @param {boolean} wasSaid
 */
const tellOnCard = (element, wasSaid) =>
  element.matches("[data-hear][data-aloud]") &&
  document.querySelector("#no-voice")?.classList.toggle("is-so", !wasSaid);

/** @param {MouseEvent} event */
function onClick({ target }) {
  const element = target instanceof Element ? target.closest("[data-hear], [data-say]") : null;
  if (!element) return;
  say([element], (_, wasSaid) => {
    if (!tellOnCard(element, wasSaid) && !wasSaid) notify(sentence("voiceless"), "news");
  });
}

/** @param {Element} element */
const keyOf = (element) => element.getAttribute("data-aloud") + JSON.stringify(partsOf(element));

/** So that the next question's picture or sound is there when it is asked. */
function fetchAhead() {
  for (const element of document.querySelectorAll("[data-ahead]")) {
    const url = element.getAttribute("data-ahead") ?? "";
    if (!fetched.has(url))
      fetch(url).then(
        (response) => response.blob(),
        () => fetched.delete(url),
      );
    fetched.add(url);
  }
}

function onUpdate() {
  const all = [...document.querySelectorAll("[data-aloud]")];
  const fresh = all.filter((element) => !heard.includes(keyOf(element)));
  heard = all.map(keyOf);
  if (fresh.length > 0) say(fresh, tellOnCard);
  fetchAhead();
}

document.addEventListener("click", onClick);
document.addEventListener("parlour:update", onUpdate);
addEventListener("pagehide", hush);
onUpdate();
