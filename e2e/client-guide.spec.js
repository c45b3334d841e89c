import { execFileSync } from "node:child_process";
import { expect, test } from "./support/test.js";

/** Runs an example as the page shows it, and gives what it prints. */
async function runExample(page, server, id, program, ...options) {
  await page.goto("/monty-hall/client");
  const input = await page.locator(`#${id}`).innerText();
  expect(input.match(/https?:\/\/[^"]+/g)).toEqual([`${server.url}/monty-hall/server.php`]);
  // Pass on only PATH, so that no proxy setting reaches the example.
  return execFileSync(program, options, { input, encoding: "utf8", env: { PATH: process.env.PATH }, timeout: 20_000 });
}

test("the curl example plays a game", async ({ page, server }) => {
  expect(await runExample(page, server, "curl", "sh", "-e")).toMatch(/"opened_door":"[12]".*you (won|lost)/s);
});

test("the fetch example plays a game", async ({ page, server }) => {
  expect(await runExample(page, server, "fetch", process.execPath, "--input-type=module")).toMatch(
    /^you (won|lost)\n$/,
  );
});

test("the API page shows every operation", async ({ page, request }) => {
  const response = await request.get("/api/v1/openapi.json");
  const { paths } = await response.json();
  const operations = Object.values(paths)
    .flatMap(Object.values)
    .filter((operation) => operation.responses);
  expect(operations.length).toBeGreaterThan(10);
  await page.goto("/api/docs");
  await expect(page.locator("summary")).toHaveCount(operations.length);
  await page.getByRole("link", { name: "Try it in Swagger UI" }).click();
  await expect(page.locator(".opblock")).toHaveCount(operations.length);
});
