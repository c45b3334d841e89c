import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findOnPath(name) {
  const folders = process.env.PATH.split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

const chromium = process.env.CHROMIUM ?? findOnPath("chromium") ?? findOnPath("chromium-browser");
if (!chromium) throw new Error("Install Chromium, or put its path in the CHROMIUM variable.");

export default defineConfig({
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  // The whole match spends minutes waiting for the server's clocks, so it runs beside the rest.
  projects: [
    { name: "match", testMatch: "match.spec.js", workers: 1 },
    { name: "pages", testIgnore: "match.spec.js", workers: 2 },
  ],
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
