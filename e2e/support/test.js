// Every test has a server of its own, and fails on any script error or breach of the content security policy.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Clock } from "./clock.js";
import { Parlour } from "./processes.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The only Anagrams target, so that tests know the rack. */
export const TARGET = "decimal";

function collectFaults(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "parlour-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  /** With `test.use({ stopsClock: true })`, the server's time passes only by `clock`. */
  stopsClock: [false, { option: true }],
  clock: ({ folder, stopsClock }, use) => use(stopsClock ? new Clock(folder) : undefined),

  server: async ({ folder, clock }, use) => {
    writeFileSync(join(folder, "targets.txt"), `${TARGET}\n`);
    const server = new Parlour(folder, ["--targets", "targets.txt"], clock?.env);
    await server.start();
    await use(server);
    await server.kill();
  },

  baseURL: ({ server }, use) => use(server.url),

  // eslint-disable-next-line no-empty-pattern -- As above.
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults, "script errors and policy violations").toEqual([]);
  },

  context: async ({ context, faults }, use) => {
    collectFaults(context, faults);
    await use(context);
  },

  /** Opens a page on somebody else's device. */
  newDevice: async ({ browser, baseURL, faults }, use) => {
    const contexts = [];
    await use(async (options = PHONE) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      collectFaults(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
