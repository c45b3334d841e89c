// Says the word in the browser's own voice, or says that the device has no voice for its language.

/** Some browsers list their voices only a while after the page has loaded. */
const VOICES_MS = 1000;
/** A little slower than speech, since it is to be spelled. */
const RATE = 0.85;
/** Tags that stand for one language. */
const SAME_LANGUAGE = new Map([
  ["no", "nb"],
  ["iw", "he"],
  ["in", "id"],
  ["tl", "fil"],
]);

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** What was last said without being asked, so that an update to the same card stays silent. */
let lastSaid = "";
let areVoicesIn = false;

/** @param {string} tag */
function languageOf(tag) {
  const [language = ""] = tag.toLowerCase().split(/[-_]/);
  return SAME_LANGUAGE.get(language) ?? language;
}

/** One on the device itself if there is one, since a classroom may have no internet. */
function findVoice() {
  const language = languageOf(document.querySelector("#game")?.getAttribute("data-language") ?? "");
  const voices = synthesis?.getVoices().filter((voice) => languageOf(voice.lang) === language) ?? [];
  const local = voices.filter((voice) => voice.localService);
  return local.find((voice) => voice.default) ?? local[0] ?? voices[0];
}

const wordToSay = () => document.querySelector("[data-speak]")?.getAttribute("data-speak");

/** @param {boolean} isSilent */
const showNoVoice = (isSilent) => document.querySelector("#no-voice")?.classList.toggle("is-so", isSilent);

function speak() {
  const voice = findVoice();
  const word = wordToSay();
  if (!voice || !word) return;
  const utterance = new SpeechSynthesisUtterance(word);
  Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
  // A browser may refuse to speak before the first tap, and then the button does it.
  utterance.onerror = ({ error }) => showNoVoice(!["canceled", "interrupted", "not-allowed"].includes(error));
  synthesis?.cancel();
  synthesis?.speak(utterance);
}

function sayNewCard() {
  const hasVoice = findVoice() !== undefined;
  showNoVoice(areVoicesIn && !hasVoice);
  const card = `${wordToSay()} ${document.querySelector(".flashcard.showing") !== null}`;
  if (!hasVoice || card === lastSaid) return;
  lastSaid = card;
  speak();
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-speak]")) speak();
});
document.addEventListener("parlour:update", sayNewCard);
if (synthesis) synthesis.onvoiceschanged = sayNewCard;
setTimeout(() => {
  areVoicesIn = true;
  sayNewCard();
}, VOICES_MS);
sayNewCard();
