import * as grid from "./support/grid.js";
import { button, confirm, figure, link, notice } from "./support/page.js";
import { expect, test } from "./support/test.js";

test("a score is submitted, and only its owner can rename and delete it", async ({ page, newDevice }) => {
  await grid.openBoard(page, 5);
  await grid.finishBoard(page, (path, word) => grid.pickAndType(page, path, word));
  const score = await figure(page, "Score").textContent();
  await grid.submitScore(page, "Cassandra");
  await expect(button(page, "Play again"), "the next board waits to be asked for").toBeVisible();
  await link(page, "Scoreboard").click();
  await expect(page.getByRole("rowheader")).toHaveText([/^Cassandra/]);
  await expect(page.getByRole("cell")).toHaveText(["1", /^5×5/, score]);

  await button(page, "Edit").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Zoë");
  await button(page, "Rename").click();
  await expect(page.getByRole("rowheader")).toHaveText([/^Zoë/]);

  const other = await newDevice();
  await other.goto("/word-chain/scores");
  await expect(other.getByRole("combobox", { name: "Period" })).toHaveValue("week");
  await expect(other.getByText("No scores here yet."), "it opens on boards of the usual size").toBeVisible();
  await other.getByRole("combobox", { name: "Size" }).selectOption("5");
  await expect(other.getByRole("rowheader")).toHaveText(["Zoë"]);
  await expect(button(other, "Edit")).toHaveCount(0);

  await button(page, "Edit").click();
  await confirm(page, "Delete");
  await expect(notice(page)).toHaveText("The score is deleted.");
  await expect(page.getByText("No scores here yet.")).toBeVisible();
  await link(page, "Back to the game").click();
  await expect(grid.cells(page)).toHaveCount(25);
});
