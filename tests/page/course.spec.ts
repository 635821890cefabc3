import { readFileSync } from "node:fs";
import { expect, test } from "../support/playground.ts";

const solution = (lesson: string, file = "main.lua") =>
  readFileSync(`www/lessons/${lesson}/solution/${file}`, "utf8");

test("a lesson of two files is passed, and says so when it is reopened", async ({
  playground,
  page,
}) => {
  await playground.takeLesson("Modules and require");
  await expect(playground.lesson).not.toContainText("You have passed");
  await playground.type(solution("1.10-modules-and-require"));
  await playground.tab("Bag.lua").click();
  await playground.type(solution("1.10-modules-and-require", "Bag.lua"));
  await playground.button("Check").click();
  await expect(playground.lesson).toContainText("Every check passes.");

  await page.reload();
  await expect(playground.lesson).toContainText("You have passed this lesson.");
  await playground.button("Go on").click();
  await expect(playground.lesson).toContainText("Where a nil comes from");
  await expect(playground.lesson).not.toContainText("You have passed");
});

test("a lesson brings its tile map, to play and to be checked", async ({ playground }) => {
  await playground.takeLesson("Tile maps");
  await playground.button("That one").click();
  await playground.expectScene();
  await playground.click(250, 150);
  await expect(playground.console).toHaveText("removed 0 0");
  await playground.type(solution("6.4-tile-maps"));
  await playground.button("Check").click();
  await expect(playground.lesson).toContainText("Every check passes.");
});

test("a hint about a module leads to the lesson on modules", async ({ playground, page }) => {
  await playground.run("scheduler.scheduleGlobal(print, 1)");
  await page.getByRole("button", { name: /Modules and require/ }).click();
  await expect(page).toHaveURL(/#lesson\/modules-and-require$/);
});
