// Keeps a page that has no live feed up to date, so that a lesson appears on a pupil's page by itself.

import { parse, request, wait } from "./network.js";
import { show } from "./updates.js";

const REFRESH_MS = 5000;

async function keepFresh() {
  for (;;) {
    await wait(REFRESH_MS);
    const url = document.querySelector("main")?.getAttribute("data-refresh");
    if (!url || document.hidden) continue;
    const result = await request(url);
    if (!result.isOk) continue;
    const page = parse(result.text);
    // Any other page means that the pupil has been signed out.
    if (page.querySelector("main[data-refresh]")) show(page);
    else location.assign(url);
  }
}

keepFresh();
