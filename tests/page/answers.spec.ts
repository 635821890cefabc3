import { randomBytes } from "node:crypto";
import { audit } from "../support/audit.ts";
import { script } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";
import { anotherTab, fixture, openProject, returnTo, write } from "../support/storage.ts";

const LESSON = "__index as a table";

async function startOver(playground: Playground) {
  await playground.button("Start over").click();
  await expect(playground.editor).toContainText("Monster");
}

/** Counting from 0, the newest. */
async function bringBack(playground: Playground, place: number) {
  await playground.button("Earlier answers").click();
  await playground.page.getByRole("radio").nth(place).check();
  await playground.button("Bring this answer back").click();
}

test("an answer outlasts Start over, typing, another Start over and a reload", async ({
  playground,
  page,
}) => {
  await playground.takeLesson(LESSON);
  await startOver(playground);
  await expect(playground.button("Earlier answers")).toBeHidden();
  await write(playground, "first");
  await startOver(playground);
  await write(playground, "second");
  await startOver(playground);
  await write(playground, "third");
  await page.reload();

  await playground.choose("Earlier versions…");
  await expect(page.getByRole("radio", { name: "Before Start over" })).toHaveCount(2);
  await expect(page.locator("ins")).toHaveText('+ print("second")');
  await audit(page, "earlier answers");
  await page.keyboard.press("Escape");
  await bringBack(playground, 1);
  await expect(playground.console).toHaveText("first");
  await page.reload();
  await expect(playground.console).toHaveText("first");
  await bringBack(playground, 0);
  await expect(playground.console).toHaveText("third");
});

test("an answer that is typed over is kept, and never crowds out one from Start over", async ({
  playground,
  page,
}) => {
  const textOf = (number: number) => `print(${number}) --${`${number % 10}`.repeat(150)}`;
  await playground.takeLesson(LESSON);
  await write(playground, "first");
  await startOver(playground);
  for (let number = 1; number <= 18; number++) await playground.type(textOf(number));
  await page.reload();
  await playground.button("Earlier answers").click();
  await expect(page.getByRole("radio", { name: "Before a big deletion" })).toHaveCount(15);
  await expect(page.locator("ins")).toHaveText(`+ ${textOf(17)}`);
  await page.getByRole("radio", { name: "Before Start over" }).check();
  await expect(page.locator("ins")).toHaveText('+ print("first")');
});

test("an answer too large for the progress becomes a project at Start over", async ({
  playground,
  page,
}) => {
  await playground.takeLesson(LESSON);
  await write(playground, "mine");
  await playground.chooseFiles(
    "Add images or other files…",
    script(randomBytes(100_000), "ballast.bin"),
  );
  await expect(playground.tab("ballast.bin")).toBeVisible();
  await startOver(playground);
  await expect(page.getByText("What you had is under Project › My projects.")).toBeVisible();
  await page.reload();
  await openProject(playground, LESSON);
  await expect(playground.console).toHaveText("mine");
});

test("Start over keeps the answer that another tab wrote", async ({ playground, page, site }) => {
  const other = await anotherTab(playground, site);
  await playground.takeLesson(LESSON);
  await other.takeLesson(LESSON);
  await write(other, "right");
  await startOver(playground);
  await page.reload();
  await bringBack(playground, 0);
  await expect(playground.console).toHaveText("right");
});

test("an answer whose storage was cleared is stored again", async ({ playground, page }) => {
  await playground.takeLesson(LESSON);
  await write(playground, "mine");
  await page.evaluate(() => localStorage.clear());
  await returnTo(playground);
  await page.reload();
  await expect(playground.console).toHaveText("mine");
});

test("progress of format 2 opens, with its earlier answers", async ({ playground, page }) => {
  await page.evaluate(
    (progress) => localStorage.setItem("moonlens.lesson.index-table", progress),
    fixture("progress-v2.json"),
  );
  await playground.takeLesson(LESSON);
  await expect(playground.console).toHaveText("second");
  await expect(playground.lesson).toContainText("Not quite.");
  await bringBack(playground, 0);
  await expect(playground.console).toHaveText("first");
});
