// Short tunes and a light vibration, for what the page already shows. Nothing rests on either.
//
// An element with data-cue plays that tune when it appears. Its data-cue-key tells it from the last of its kind.

const VOLUME = 0.12;
const BUZZ_MS = 15;

/** @typedef {[semitones: number, start: number, length: number]} Note Above middle C, and in seconds. */

/**
 * Notes one after another.
 * @param {number[]} pitches
 * @param {number} length Of each.
 * @returns {Note[]}
 */
const melody = (pitches, length, start = 0) => pitches.map((pitch, index) => [pitch, start + index * length, length]);

/**
 * @param {number[]} pitches
 * @param {number} start
 * @returns {Note[]}
 */
const chord = (pitches, start) => pitches.map((pitch) => [pitch, start, 0.9]);

/** @type {Record<string, Note[]>} The chords land as a card turns over, and as the winner is named. */
const TUNES = {
  join: melody([7, 12], 0.08),
  good: melody([12, 16], 0.08),
  bad: melody([-3, -6], 0.12),
  turn: melody([7, 12, 7], 0.09),
  find: melody([16, 19], 0.07),
  tick: melody([19], 0.04),
  intro: melody([0, 4, 7, 12], 0.12),
  reveal: [...melody([-5, -4, -3, -2, -1, 0, 1, 2], 0.14), ...chord([4, 7, 12], 1.2)],
  standings: melody([0, 2, 4, 7, 9, 12], 0.1, 0.8),
  fanfare: [...melody([0, 4, 7], 0.9, 0.2), ...chord([0, 12, 16, 19], 2.7), ...melody([19, 19, 24], 0.18, 3.5)],
};

const button = /** @type {HTMLElement} */ (document.querySelector("#sound"));
const hint = /** @type {HTMLElement} */ (document.querySelector("#sound-hint"));
const isBigScreen = button.dataset.device === "screen";
// Apart, since a host's laptop is often both.
const storageKey = `parlour-sound-${button.dataset.device}`;

/** @type {AudioContext | undefined} */
let audio;
/** "on", "off", or null until the button has been pressed. */
let choice = loadChoice();

// Thirty phones in one room start silent.
const isOn = () => (choice ? choice === "on" : button.dataset.device !== "phone");

function loadChoice() {
  try {
    return localStorage.getItem(storageKey);
  } catch {
    return null;
  }
}

function toggle() {
  choice = isOn() ? "off" : "on";
  try {
    localStorage.setItem(storageKey, choice);
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
  wake();
  play("good");
}

/** A browser may keep a page silent until somebody has touched it. */
function wake() {
  if (isOn() && !audio) {
    audio = new AudioContext();
    audio.onstatechange = drawButton;
  }
  if (isOn()) audio?.resume();
  drawButton();
}

function drawButton() {
  button.setAttribute("aria-pressed", String(isOn()));
  hint.hidden = !(isBigScreen && isOn() && audio?.state === "suspended");
}

/** @param {string} name */
function play(name) {
  if (!isOn() || audio?.state !== "running") return;
  for (const [semitones, start, length] of TUNES[name] ?? []) {
    const begins = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.63 * 2 ** (semitones / 12) });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(VOLUME, begins);
    fade.gain.exponentialRampToValueAtTime(0.001, begins + 2 * length);
    tone.connect(fade).connect(audio.destination);
    tone.start(begins);
    tone.stop(begins + 2 * length);
  }
}

function buzz() {
  const isWelcome = !isBigScreen && choice !== "off" && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isWelcome && "vibrate" in navigator) navigator.vibrate(BUZZ_MS);
}

/** Each tune that the page calls for, with what tells one call from the next. */
function cuesOnPage() {
  const marked = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-cue]")]);
  const cues = marked.map(({ dataset }) => `${dataset.cue} ${dataset.cueKey}`);
  const status = document.querySelector("#status:is(.good, .bad)");
  if (status) cues.push(`${status.matches(".good") ? "good" : "bad"} ${status.textContent}`);
  if (document.querySelector(".turn.mine")) cues.push("turn ");
  return cues;
}

let heard = cuesOnPage();

/** Only the first, so that tunes do not clash. */
function playNewCue() {
  const cues = cuesOnPage();
  const name = cues.find((cue) => !heard.includes(cue))?.split(" ")[0];
  heard = cues;
  if (!name) return;
  play(name);
  if (name !== "join") buzz();
}

button.addEventListener("click", toggle);
document.addEventListener("click", wake);
document.addEventListener("keydown", wake);
document.addEventListener("parlour:update", playNewCue);
document.addEventListener("parlour:tick", () => play("tick"));
wake();
