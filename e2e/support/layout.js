// Whether things fit.

export const PROJECTOR = { width: 1280, height: 720 };

/** The parts that reach beyond the window, or have more in them than they show. */
export function overflowing(page, selector) {
  return page.locator(selector).evaluateAll((parts) => {
    if (parts.length === 0) return ["nothing to measure"];
    const isCut = (part) => getComputedStyle(part).overflowY !== "visible" && part.scrollHeight > part.clientHeight + 1;
    const isOutside = (part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    };
    return parts.filter((part) => isCut(part) || isOutside(part)).map((part) => part.className || part.tagName);
  });
}
