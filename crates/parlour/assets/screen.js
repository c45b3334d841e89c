// Moves the lanes of a big screen to their new places, so that an overtaking can be seen.

const OVERTAKE_MS = 500;
/** The standings hold their old order for this long, and then take as long again to change. */
const SUSPENSE_MS = 900;

/** @type {Map<string, number>} How far down the page each lane of a race was, by its id. */
let tops = new Map();
/** @type {Element | null} */
let standingsShown = null;

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * @param {HTMLElement} lane
 * @param {number} distance From where it is to where it was.
 * @param {KeyframeAnimationOptions} timing
 */
function slide(lane, distance, timing) {
  const frames = { transform: [`translateY(${distance}px)`, "none"] };
  if (distance !== 0) lane.animate(frames, { easing: "ease-in-out", fill: "backwards", ...timing });
}

function showOvertaking() {
  const lanes = all(".lanes li[id]");
  for (const lane of lanes)
    slide(lane, (tops.get(lane.id) ?? lane.offsetTop) - lane.offsetTop, { duration: OVERTAKE_MS });
  tops = new Map(lanes.map((lane) => [lane.id, lane.offsetTop]));
}

/** @param {HTMLElement} lane */
function countUp(lane) {
  const points = /** @type {HTMLElement} */ (lane.querySelector("[data-from]"));
  const bar = /** @type {HTMLProgressElement} */ (lane.querySelector("progress"));
  const from = Number(points.dataset.from);
  const to = bar.value;
  const begins = performance.now() + SUSPENSE_MS;
  function draw() {
    const share = Math.min(1, Math.max(0, (performance.now() - begins) / SUSPENSE_MS));
    bar.value = Math.round(from + (to - from) * share);
    points.textContent = String(bar.value);
    if (share < 1) requestAnimationFrame(draw);
  }
  draw();
}

function showNewStandings() {
  const standings = document.querySelector("#standings");
  if (standings === standingsShown) return;
  standingsShown = standings;
  const lanes = all("#standings li");
  for (const lane of lanes) {
    const distance = lanes[Number(lane.dataset.was)].offsetTop - lane.offsetTop;
    slide(lane, distance, { delay: SUSPENSE_MS, duration: SUSPENSE_MS });
    countUp(lane);
  }
}

document.addEventListener("parlour:update", () => {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  showOvertaking();
  showNewStandings();
});
