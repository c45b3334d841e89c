// Sends photos and sounds for a list's words: from a button, a paste or a drop. They go one at a time.

import { parse } from "./network.js";
import { sentence, setWaiting } from "./notices.js";
import { show } from "./updates.js";

/** A larger photo is shrunk before it is sent, to spare a phone's data. The server shrinks it further. */
const MAX_BYTES_AS_IT_IS = 1 << 20;
const LONGEST_SIDE = 1280;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
/** @type {Element | null} The row that was last pointed at, for a paste. */
let rowInHand = null;

/** This also turns a HEIC photo into a JPEG, in a browser that can read one. @param {File} file @returns {Promise<Blob>} */
async function shrunk(file) {
  const isFit = file.size <= MAX_BYTES_AS_IT_IS && !/hei[cf]|avif|bmp/.test(file.type);
  const picture = isFit ? undefined : await createImageBitmap(file).catch(() => undefined);
  if (!picture) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(picture.width * scale),
    height: Math.ceil(picture.height * scale),
  });
  const drawing = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  drawing.fillStyle = "#fff";
  drawing.fillRect(0, 0, canvas.width, canvas.height);
  drawing.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 0.9));
}

/** They stay listed, since a notice would be gone before forty files had been sent. @param {string} text */
function addFault(text) {
  document.querySelector("#faults")?.append(Object.assign(document.createElement("li"), { textContent: text }));
  document.querySelector("#faults")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} action @param {File} file */
async function post(action, file) {
  const body = new FormData();
  body.append("file", await shrunk(file), file.name);
  const response = await fetch(action, { method: "POST", body, headers: { "Parlour-Script": "1" } });
  if (!response.ok) {
    const reason = parse(await response.text()).querySelector("#failure")?.textContent;
    return addFault(`${file.name}: ${reason ?? sentence("unreachable")}`);
  }
  const { notice, location: next } = await response.json();
  if (notice?.fault) addFault(notice.text);
  if (waiting === 1) show(parse(await (await fetch(next)).text()));
}

/**
 * @param {Element | null | undefined} form One of the page's forms for files.
 * @param {Iterable<File>} files
 */
export function upload(form, files) {
  const action = form?.getAttribute("action");
  if (!action) return;
  if (waiting === 0) document.querySelector("#faults")?.replaceChildren();
  /** @param {number} change */
  const count = (change) => {
    waiting += change;
    setWaiting("moves", waiting > 0 ? `${sentence("sending")} ${waiting}` : undefined);
  };
  for (const file of files) {
    count(1);
    const sent = queue.then(() => post(action, file));
    queue = sent.catch(() => addFault(`${file.name}: ${sentence("unreachable")}`)).then(() => count(-1));
  }
}

/** One file goes to the row, and several go by their names. @param {Element | null} row @param {File[]} files */
function place(row, files) {
  const kind = files[0]?.type.startsWith("audio") ? "voice" : "picture";
  const own = files.length === 1 ? row?.querySelector(`.upload[data-kind=${kind}]`) : null;
  upload(own ?? document.querySelector("#many .upload"), files);
}

/** @param {Event} event */
const rowOf = ({ target }) => (target instanceof Element ? target.closest("[data-word]") : null);

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files) return;
  upload(target.form, [...target.files]);
  target.value = "";
});
for (const name of ["pointerover", "focusin"]) document.addEventListener(name, (event) => (rowInHand = rowOf(event)));
document.addEventListener("paste", ({ clipboardData }) => {
  const firstBare = document.querySelector("[data-word] .frame:empty")?.parentElement ?? null;
  place(rowInHand ?? firstBare, [...(clipboardData?.files ?? [])]);
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  place(rowOf(event), [...(event.dataTransfer?.files ?? [])]);
});
addEventListener("beforeunload", (event) => waiting > 0 && event.preventDefault());
