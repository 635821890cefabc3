import { readFileSync } from "node:fs";
import { join } from "node:path";
import { moonlens } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";
import { filledScene, RED } from "../support/programs.ts";
import { expectProjects, write } from "../support/storage.ts";

const read = (path: string) => readFileSync(join(import.meta.dirname, "../..", path), "utf8");

test("a lesson goes from a prediction, through the lens, to a pass", async ({
  playground,
  page,
}) => {
  const { lesson } = playground;
  await playground.takeLesson("__index as a table");
  await playground.button("10").click();
  await expect(lesson).toContainText("Not quite.");
  await lesson.getByRole("link", { name: "the slime's lookup" }).click();
  await expect(playground.hops).toHaveCount(2);
  await expect(playground.hops.last()).toContainText("Monster");

  await playground.button("Check").click();
  await expect(lesson).toContainText('"hp" is found nowhere');
  await playground.button("Give me a hint").click();
  await playground.button("Give me a hint").click();
  await playground.button("Show the solution").click();
  await expect(lesson.locator("ins")).toHaveText("+ Monster.__index = Monster");

  await playground.type(read("www/lessons/1.3-index-table/solution/main.lua"));
  await playground.button("Check").click();
  await expect(lesson).toContainText("Every check passes.");
  await playground.editor.pressSequentially(" ");
  await expect(lesson).toContainText("The code has changed since this check.");

  await page.reload();
  await expect(lesson).toContainText("Not quite.");
  await expect(playground.editor).toContainText("Monster.__index = Monster");
  await playground.button("Lessons").click();
  await expect(page.getByRole("dialog")).toContainText(/1 of \d+ passed/);
});

test("progress of format 1 opens, and a newer one is left alone", async ({ playground, page }) => {
  const newer = '{"version":3}';
  await page.evaluate(
    ([old, unknown]) => {
      localStorage.setItem("moonlens.lesson.references", old);
      localStorage.setItem("moonlens.lesson.operators", unknown);
    },
    [read("tests/fixtures/progress-v1.json"), newer],
  );
  await playground.takeLesson("Passed Tables are shared");
  await expect(playground.lesson).toContainText("Right.");
  await expect(playground.editor).toContainText("pairs(template)");
  await playground.button("Start over").click();
  await page.reload();
  await playground.button("Earlier answers").click();
  await playground.button("Bring this answer back").click();
  await expect(playground.editor).toContainText("pairs(template)");
  await expect(playground.lesson).toContainText("Right.");

  await playground.takeLesson("Operators");
  await expect(page.getByText("a newer Moonlens")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("moonlens.lesson.operators"))).toBe(newer);
});

test("a prediction stands once the answer is shown", async ({ playground, page }) => {
  await playground.takeLesson("__index as a table");
  await playground.button("10").click();
  const right = playground.lesson.locator("[data-right=true]");
  await expect(right).toBeDisabled();
  await right.press("Enter");
  await right.click({ force: true });
  await expect(playground.lesson).toContainText("Not quite.");
  await page.reload();
  await expect(playground.button("10")).toHaveAttribute("aria-pressed", "true");
  await expect(right).toBeDisabled();
});

test("an exercise is set, answered and marked by link", async ({
  playground,
  page,
  anotherBrowser,
}) => {
  await playground.run('print("Hi")');
  await playground.button("Lessons").click();
  await playground.button("Make an exercise").click();
  async function solve(source: string) {
    await playground.tab("Solution").click();
    await playground.button("Edit the solution").click();
    await playground.type(source);
    await playground.button("Back to the exercise").click();
  }
  const task = "# Greet\n<b>bold</b> ![a](a.png) [b](https://example.org/)";
  await page.getByLabel("Task (Markdown)").fill(task);
  await solve('print("Ho")');
  await playground.button("Copy the link").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("The solution fails");
  await solve('print("Hello")');

  await playground.button("Try it as a student").click();
  await playground.type("print('scribble')");
  await playground.button("Back to editing").click();
  await playground.button("Try it as a student").click();
  await playground.type("print('more scribble')");
  await playground.button("Lessons").click();
  await playground.button("Make an exercise").click();
  await playground.button("Copy the link").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("only on this computer");
  const exercise = await page.getByLabel("The exercise’s link").inputValue();

  const { page: student } = await anotherBrowser();
  await student.goto(exercise);
  const lesson = student.getByRole("region", { name: "Lesson" });
  await expect(lesson).toContainText("<b>bold</b>");
  await expect(lesson.locator(".markdown :is(b, img[src])")).toHaveCount(0);
  const editor = student.getByRole("textbox", { name: "Code" });
  await expect(editor).toHaveText('print("Hi")');
  await editor.fill('print("Hel" .. "lo")');
  await student.getByRole("button", { name: "Share" }).click();
  await expect.poll(() => student.url()).not.toBe(exercise);
  await expect.poll(() => student.url()).toContain("#");
  expect(moonlens("check", student.url(), "--lesson", exercise).status).toBe(0);
  await student.reload();
  await expect(lesson).toContainText("<b>bold</b>");
  await expect(editor).toHaveText('print("Hel" .. "lo")');

  await student.getByRole("button", { name: "Lessons" }).click();
  await student.getByRole("button", { name: "Operators" }).click();
  await expect(editor).toContainText("Vector");
  await student.getByRole("button", { name: "Lessons" }).click();
  await student.getByRole("button", { name: "Greet" }).click();
  await expect(editor).toHaveText('print("Hel" .. "lo")');
  await student.close();

  await page.keyboard.press("Escape");
  await write(playground, "the teacher goes on");
  await expectProjects(playground, ["Untitled"]);
});

test("a lesson has a stage once it has shown a scene", async ({ playground }) => {
  await playground.takeLesson("new and ctor");
  await expect(playground.stage).toBeHidden();
  expect((await playground.lookup.boundingBox()).height).toBeGreaterThan(700);
  await playground.run(filledScene(RED));
  await expect(playground.stage).toBeVisible();
  await playground.run('error("on the way")');
  await expect(playground.page.getByText("An error came before any scene")).toBeVisible();
});

test("the notice of an opened lesson covers neither it nor the console", async ({
  playground,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await write(playground, "mine");
  await playground.takeLesson("new and ctor");
  const notice = await page.getByRole("status").filter({ hasText: "Opened" }).boundingBox();
  for (const pane of [playground.lesson, playground.console]) {
    const { x, width } = await pane.boundingBox();
    expect(notice.x).toBeGreaterThan(x + width);
  }
});
