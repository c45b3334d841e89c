import { guess, pressKey, wordFromClue } from "./support/games.js";
import { heading, link, notice, status } from "./support/page.js";
import { freePort, Parlour, startNginx } from "./support/processes.js";
import { choose, hostParty, join, start } from "./support/rooms.js";
import { expect, test as base } from "./support/test.js";

const PREFIX = "/school/games";
const FORWARDING = `proxy_http_version 1.1; proxy_set_header Host $http_host;
  proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";`;

const test = base.extend({
  directives: ["", { option: true }],
  baseURL: async ({ folder, directives }, use) => {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}${PREFIX}/`;
    const server = new Parlour(folder, ["--base-path", PREFIX, "--public-url", address]);
    server.port = await freePort();
    await server.start();
    try {
      const location = `location ${PREFIX}/ { proxy_pass ${server.url}; ${directives} }`;
      const stopNginx = await startNginx(folder, port, location);
      await use(address);
      await stopNginx();
    } finally {
      await server.kill();
    }
  },
});

for (const [setup, directives, transport] of [
  ["that forwards websockets", FORWARDING, "websocket"],
  ["with a bare proxy_pass", "", "long polling"],
]) {
  test.describe(`behind nginx ${setup}`, () => {
    test.use({ directives });

    test(`a room plays by ${transport}`, async ({ page, newDevice, baseURL }) => {
      const ben = await newDevice();
      const transports = new Set();
      ben.on("websocket", (socket) => socket.on("framereceived", () => transports.add("websocket")));
      ben.on("response", (response) => {
        if (response.url().includes("/poll?")) transports.add("long polling");
      });
      const address = await hostParty(page);
      expect(address.replace(/\d+$/, "")).toBe(`${baseURL}rooms/`);
      await expect(page.getByRole("img", { name: `QR code for ${address}` })).toBeVisible();

      await join(ben, address, "Ben");
      await expect(heading(page, "2 players")).toBeVisible();
      await choose(page, "Little ones");
      await start(page);
      const word = await wordFromClue(page);
      await pressKey(page, word[0]);
      await expect(status(ben)).toContainText("Ada: Yes");
      await guess(ben, word);
      await expect(heading(page, "Results")).toBeVisible();
      await expect(notice(ben)).toBeEmpty();
      expect([...transports]).toEqual([transport]);
      await link(ben, "A page to share").tap();
      await ben.waitForURL(`${baseURL}results/*`);
      await expect(ben.getByRole("textbox", { name: "Share these results" })).toHaveValue(ben.url());
    });

    test("links, forms, assets and cookies keep the prefix", async ({ page, context, baseURL }) => {
      const failures = [];
      page.on("response", (response) => {
        if (response.status() >= 400) failures.push(response.url());
      });
      const paths = ["", "anagrams", "hangman", "word-chain", "word-chain/scores", "monty-hall", "monty-hall/lab"];
      for (const path of [...paths, "monty-hall/client", "console", "host", "lists", "me", "about"]) {
        await page.goto(`./${path}`);
        const targets = await page
          .locator("a, link, script, img, form[action]")
          .evaluateAll((elements) => elements.map((element) => element.href ?? element.src ?? element.action));
        const withoutPrefix = targets.filter((target) => !target.startsWith(baseURL));
        expect(withoutPrefix, `on /${path}`).toEqual([]);
      }
      await link(page, "API").click();
      await link(page, "Try it in Swagger UI").click();
      await expect(page.locator(".opblock").first()).toBeVisible();
      expect(failures).toEqual([]);
      const cookiePaths = (await context.cookies()).map((cookie) => cookie.path.replace(/\/$/, ""));
      expect([...new Set(cookiePaths)]).toEqual([PREFIX]);
    });
  });
}
