// Checking a page with axe, and for sideways scrolling, at each size and in both colour schemes.

import { expect } from "@playwright/test";
import axe from "axe-core";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

const NARROW = { width: 320, height: 568 };
const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };
/** What a desktop window has room for at 200%. */
const ZOOMED = { width: 640, height: 400 };

/** Where axe runs, and in which colours. No colour depends on the size, so each scheme is checked once. */
const SCHEMES = new Map([
  [PHONE, "dark"],
  [DESKTOP, "light"],
]);

/** How many pixels wider the page is than its window. */
function sidewaysOverflow(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/** The start of the innermost element that sticks out of the window. */
function stickingOut(page) {
  return page.evaluate(() => {
    const sticksOut = (element) => element.getBoundingClientRect().right > document.documentElement.clientWidth;
    return [...document.body.querySelectorAll(":not(.shield)")].findLast(sticksOut)?.outerHTML.slice(0, 200);
  });
}

/** Runs axe, and describes each violation in a line. */
async function axeViolations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const run = async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations;
  const violations = await page.evaluate(run, { type: "tag", values: TAGS });
  return violations.map(({ id, nodes }) => {
    const summary = nodes[0].failureSummary.split("\n")[1].trim();
    return `${id} at ${nodes[0].target} (1 of ${nodes.length}): ${summary}`;
  });
}

/** Checks the page at every size. Each fault is reported once, with the sizes and colour schemes that have it. */
export async function check(page, state) {
  await page.waitForLoadState();
  const faults = new Map();
  const note = (fault, where) => {
    if (!faults.has(fault)) faults.set(fault, []);
    faults.get(fault).push(where);
  };
  for (const viewport of [NARROW, ZOOMED, PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    const excess = await sidewaysOverflow(page);
    if (excess > 0) note(`scrolls sideways by ${excess}px, at ${await stickingOut(page)}`, viewport.width);

    const colorScheme = SCHEMES.get(viewport);
    if (!colorScheme) continue;
    await page.emulateMedia({ colorScheme });
    for (const violation of await axeViolations(page)) note(violation, `${viewport.width} ${colorScheme}`);
  }
  const report = [...faults].map(([fault, places]) => `${state}: ${fault} [${places.join(", ")}]`);
  expect.soft(report, state).toEqual([]);
}

/** Options for a device that is not a phone. An emulated phone zooms out, which would hide sideways scrolling. */
export const WINDOW = { viewport: DESKTOP };
