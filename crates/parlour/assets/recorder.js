// Records a list in one pass, a word at a tap. Each is sent as a short WAV, which every browser plays.

import { notify } from "./notices.js";
import { upload } from "./uploads.js";
import { hush } from "./voice.js";

const SAMPLE_RATE = 22050;
/** In seconds: what is cut off each end, where the tap is heard, and what is kept around the word. */
const TAP = 0.06;
const MARGIN = 0.15;
const MAX_SECONDS = 10;
/** A recording whose loudest sample is below this is silence. */
const SILENCE = 0.02;

const panel = /** @type {HTMLElement} */ (document.querySelector("#recorder"));
/** @type {string[]} The ids of the rows that are still to be recorded. The first is being recorded. */
let rows = [];
/** @type {MediaStream | undefined} */
let microphone;
/** @type {(() => Promise<Blob>) | undefined} Ends the recording that is on, and gives it. */
let finish;

/** The word alone and at full volume, or nothing if there was only silence. @param {Float32Array} all */
function trimmed(all) {
  const samples = all.subarray(TAP * SAMPLE_RATE, all.length - TAP * SAMPLE_RATE);
  const peak = samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
  if (peak < SILENCE) return undefined;
  /** @param {number} sample */
  const isLoud = (sample) => Math.abs(sample) > peak / 10;
  const start = Math.max(0, samples.findIndex(isLoud) - MARGIN * SAMPLE_RATE);
  const end = samples.length - samples.slice().reverse().findIndex(isLoud) + MARGIN * SAMPLE_RATE;
  return samples
    .subarray(start, Math.min(end, start + MAX_SECONDS * SAMPLE_RATE))
    .map((sample) => (0.9 * sample) / peak);
}

/** One channel of 16 bits. @param {Float32Array} samples */
function wav(samples) {
  const size = 2 * samples.length;
  const format = [16, 0x10001, SAMPLE_RATE, 2 * SAMPLE_RATE, 0x100002];
  const data = Int16Array.from(samples, (sample) => sample * 32767);
  const parts = [
    "RIFF",
    Uint32Array.of(36 + size),
    "WAVEfmt ",
    Uint32Array.from(format),
    "data",
    Uint32Array.of(size),
    data,
  ];
  return new Blob(parts, { type: "audio/wav" });
}

/** Safari and Chrome share no format to record in, but each can decode its own. @param {Blob} recording */
async function decode(recording) {
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await recording.arrayBuffer());
  return sound.getChannelData(0);
}

function recordWord() {
  const word = document.getElementById(rows[0] ?? "")?.dataset.word;
  if (!word || !microphone) return stop();
  /** @type {HTMLElement} */ (panel.querySelector(".word")).textContent = word;
  const recorder = new MediaRecorder(microphone);
  const recording = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  recorder.start();
  finish = () => {
    recorder.stop();
    return recording;
  };
}

function stop() {
  microphone?.getTracks().forEach((track) => track.stop());
  microphone = undefined;
  panel.hidden = true;
}

/** @param {string} step */
async function take(step) {
  const recording = finish?.();
  finish = undefined;
  if (!recording) return;
  if (step === "stop") return stop();
  const samples = step === "next" ? await recording.then(decode).then(trimmed, () => undefined) : undefined;
  const row = document.getElementById(rows[0] ?? "");
  if (samples)
    upload(row?.querySelector(".upload[data-kind=voice]"), [new File([wav(samples)], `${row?.dataset.word}.wav`)]);
  else if (step === "next") notify(panel.dataset.silence ?? "", "fault");
  if (samples || step === "skip") rows.shift();
  recordWord();
}

/** "Record the list" takes the words that have no recording, or all if each has one. @param {Element} button */
async function begin(button) {
  if (microphone) return;
  const all = [...document.querySelectorAll("[data-word]")];
  const own = button.closest("[data-word]");
  const lacking = all.filter((row) => !row.hasAttribute("data-has-voice"));
  rows = (own ? [own] : lacking.length > 0 ? lacking : all).map((row) => row.id);
  try {
    microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  } catch {
    return notify(panel.dataset.noMicrophone ?? "", "fault");
  }
  hush();
  panel.hidden = false;
  recordWord();
  panel.querySelector("button")?.focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-record], [data-step]") : null;
  const step = button?.getAttribute("data-step");
  if (step) take(step);
  else if (button) begin(button);
});
