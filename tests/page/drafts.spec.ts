import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { linkTo } from "../support/command.ts";
import { expect, Playground, test } from "../support/playground.ts";
import {
  anotherTab,
  census,
  deleteProject,
  expectProjects,
  expectText,
  fixture,
  openBin,
  openExample,
  openExerciseDialog,
  openProject,
  returnTo,
  seedStorage,
  stallSaves,
  warnsOnLeaving,
  write,
} from "../support/storage.ts";

const SHARED_DRAFT = fixture("exercise-v1.json");

async function writeTask(playground: Playground, task: string) {
  await (await openExerciseDialog(playground)).fill(task);
  await playground.button("Close").click();
  await census(playground.page);
}

async function expectTask(playground: Playground, task: string | RegExp) {
  await expectText(await openExerciseDialog(playground), task);
  await playground.button("Close").click();
}

function sharedDraft(page: Page) {
  return page.evaluate(() => localStorage.getItem("moonlens.exercise"));
}

test("each project has its own draft, and can begin from another's", async ({
  playground,
  page,
}) => {
  await write(playground, "one");
  await writeTask(playground, "# First");
  await playground.newProject();
  const task = await openExerciseDialog(playground);
  await expectText(task, /Say hello/);
  await playground.button("Open another").press("Enter");
  const first = page.getByRole("button", { name: "First Saved with “Untitled”" });
  await expect(first).toBeVisible();
  await audit(page, "other projects' drafts");
  await first.press("Enter");
  await expectText(task, "# First");
  await expect(playground.tab("Task")).toBeFocused();
  await task.fill("# Second");
  await page.reload();
  await expectTask(playground, "# Second");
  await openProject(playground, "Untitled");
  await expectTask(playground, "# First");
});

test("a draft goes with its project into a duplicate, and through the bin", async ({
  playground,
  page,
}) => {
  await writeTask(playground, "# Mine");
  await playground.choose("My projects…");
  await playground.button("Duplicate Untitled").click();
  await expect(playground.button("Delete Untitled (copy)")).toBeVisible();
  await page.keyboard.press("Escape");
  await deleteProject(playground, "Untitled (copy)");
  await page.reload();
  await playground.choose("My projects…");
  await openBin(playground);
  await playground.button("Restore Untitled (copy)").click();
  await page.getByRole("button", { name: /^Untitled \(copy\) Exercise/ }).click();
  await expect(page.getByRole("banner").first()).toContainText("Untitled (copy)");
  await expectTask(playground, "# Mine");
});

test("a draft that is written over comes back with an earlier version", async ({
  playground,
  page,
}) => {
  await write(playground, "starter");
  await writeTask(playground, "# The first exercise, long in the writing");
  await writeTask(playground, "# Second");
  await playground.choose("Earlier versions…");
  await expect(page.locator("ins")).toHaveText("+ # The first exercise, long in the writing");
  await playground.button("Go back to this version").click();
  await playground.button("Undo").click();
  await expectTask(playground, "# Second");
  await playground.choose("Earlier versions…");
  await expect(page.locator("ins")).toHaveText("+ # The first exercise, long in the writing");
  await playground.button("Go back to this version").click();
  await page.reload();
  await expectTask(playground, "# The first exercise, long in the writing");
});

test("a draft makes a project of an example or a lesson", async ({ playground, page }) => {
  await openExample(playground);
  await writeTask(playground, "# Of an example");
  await playground.takeLesson("__index as a table");
  await write(playground, "answer");
  await writeTask(playground, "# Of a lesson");
  await page.reload();
  await expect(playground.console).toHaveText("answer");
  await expectTask(playground, "# Of a lesson");
  await openProject(playground, "Buttons from Cocos Studio");
  await expectTask(playground, "# Of an example");
  await playground.takeLesson("__index as a table");
  await expect(playground.console).toHaveText("answer");
});

test("a draft catches up with another tab's, and a clash keeps both", async ({
  playground,
  page,
  site,
}) => {
  // Both tabs play a scene throughout.
  test.slow();
  await writeTask(playground, "# Old");
  const other = await anotherTab(playground, site);
  await writeTask(other, "# New");
  await returnTo(playground);
  await expect(page.getByText("Brought in the changes")).toBeVisible();
  await expectTask(playground, "# New");
  await writeTask(other, "# Right");
  await writeTask(playground, "# Left");
  await expect(page.getByRole("alert")).toContainText("Both are kept");
  await page.reload();
  await expectTask(playground, "# Left");
  await openProject(playground, "Untitled");
  await expectTask(playground, "# Right");
});

test("a draft outlasts a reload in the middle of its save", async ({ playground, page }) => {
  await write(playground, "mine");
  await stallSaves(page);
  await (await openExerciseDialog(playground)).fill("# Last words");
  await page.reload();
  await expectTask(playground, "# Last words");
  await expectProjects(playground, ["Untitled"]);
});

test("a draft that cannot be saved says so in its dialog", async ({ playground, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.reload();
  await (await openExerciseDialog(playground)).fill("# Mine");
  await expect(page.getByRole("dialog")).toContainText("Not saved");
  expect(await warnsOnLeaving(page)).toBe(true);
});

for (const visit of ["the site", "a link"]) {
  test(`format 1's draft moves to the last project, on a visit to ${visit}`, async ({
    page,
    site,
  }) => {
    const items = { "moonlens.exercise": SHARED_DRAFT, "moonlens.project": "5f3a9c0e71b2d486" };
    await seedStorage(page, site, fixture("projects-v1.json"), items);
    await page.goto(visit === "a link" ? linkTo(site, { "main.lua": "print(1)" }) : site);
    await expect.poll(() => sharedDraft(page)).toBeNull();
    const playground = new Playground(page);
    await playground.newProject();
    await expectTask(playground, /Say hello/);

    await page.reload();
    await openProject(playground, "月亮 game");
    await expect(playground.console).toHaveText("second Luna 800 best 42 level 3");
    const { task, checks, solution } = JSON.parse(SHARED_DRAFT);
    await expectText(await openExerciseDialog(playground), task);
    await playground.tab("Checks").click();
    await expectText(page.getByLabel("Checks (Lua)"), checks);
    await playground.tab("Solution").click();
    await expect(page.locator("ins")).toHaveText(`+ ${solution}`);
  });
}

test("format 1's draft gets a project if there is none, and replaces no draft", async ({
  playground,
  page,
}) => {
  const visitWithSharedDraft = async () => {
    await page.evaluate((draft) => localStorage.setItem("moonlens.exercise", draft), SHARED_DRAFT);
    await page.reload();
    await expect.poll(() => sharedDraft(page)).toBeNull();
  };
  await visitWithSharedDraft();
  await expectTask(playground, /问好/);
  await writeTask(playground, "# Newer");
  await visitWithSharedDraft();
  await expectTask(playground, "# Newer");
  await openProject(playground, "问好");
  await expectTask(playground, /问好/);
});
