import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findOnPath(name) {
  const folders = process.env.PATH.split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

// The headless shell takes half the time of the whole browser.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"];
const chromium = process.env.CHROMIUM ?? NAMES.map(findOnPath).find(Boolean);
if (!chromium) throw new Error("Install Chromium, or put its path in the CHROMIUM variable.");

export default defineConfig({
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  retries: 0,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 8_000 },
  use: {
    launchOptions: { executablePath: chromium },
    actionTimeout: 8_000,
    screenshot: "only-on-failure",
  },
});
