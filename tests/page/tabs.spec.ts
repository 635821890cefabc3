import { expect, test } from "../support/playground.ts";
import {
  anotherTab,
  deleteFromBin,
  deleteProject,
  expectProjects,
  openBin,
  openExample,
  openProject,
  projectNames,
  returnTo,
  write,
} from "../support/storage.ts";

test("two tabs that edit one project both keep their edits", async ({ playground, page, site }) => {
  await write(playground, "common");
  const other = await anotherTab(playground, site);
  await expect(other.console).toHaveText("common");
  await write(other, "right");
  // As in two windows side by side, this tab gets no word that it has come to the front.
  await write(playground, "left");
  await expect(page.getByRole("alert")).toContainText("Another tab has changed “Untitled” too");

  await Promise.all([page.reload(), other.page.reload()]);
  await expect(playground.console).toHaveText("left");
  await expect(other.console).toHaveText("right");
  await expectProjects(playground, ["Untitled (copy)", "Untitled"]);
});

test("a tab that is returned to builds on the other's edits", async ({
  playground,
  page,
  site,
}) => {
  await write(playground, "old");
  await write(await anotherTab(playground, site), "new");
  await returnTo(playground);
  await expect(playground.editor).toHaveText('print("new")');
  await expect(page.getByText("Brought in the changes")).toBeVisible();
  await expect(playground.button("Undo")).toBeHidden();
  await playground.editor.press("ControlOrMeta+z");
  await expect(playground.editor).toHaveText('print("new")');
  await write(playground, "newest");
  await expectProjects(playground, ["Untitled"]);
  await playground.choose("Earlier versions…");
  await expect(page.locator("ins")).toHaveText('+ print("new")');
});

test("an Undo that returns to a project finds the other tab's edits", async ({
  playground,
  site,
}) => {
  await write(playground, "old");
  const other = await anotherTab(playground, site);
  await expect(other.console).toHaveText("old");
  await openExample(playground);
  await write(other, "new");
  await playground.button("Undo").click();
  await expect(playground.editor).toHaveText('print("new")');
  await expectProjects(playground, ["Untitled"]);
});

test("a tab says at once that its project is deleted, and an edit brings it back", async ({
  playground,
  page,
  site,
}) => {
  const banner = page.getByRole("banner").first();
  await write(playground, "old");
  const other = await anotherTab(playground, site);
  await deleteProject(other, "Untitled");
  await expect(banner).toContainText("Deleted, and now in the bin");
  await other.button("Undo").click();
  await expect(banner).toContainText("Saved in this browser");
  await other.button("Delete Untitled").click();
  await expect(banner).not.toContainText("Saved in this browser");

  await write(playground, "still here");
  await expect(page.getByRole("alert")).toContainText("back from the bin");
  await expect(banner).toContainText("Saved in this browser");
  await expect(projectNames(other)).toHaveText(["Untitled"]);
  await page.reload();
  await expect(playground.console).toHaveText("still here");
});

test("a project deleted for good in another tab is saved again", async ({
  playground,
  page,
  site,
}) => {
  await write(playground, "old");
  const other = await anotherTab(playground, site);
  await deleteProject(other, "Untitled");
  await openBin(other);
  await deleteFromBin(other, "Untitled");
  await expect(page.getByRole("banner").first()).toContainText("Deleted from this browser");
  await write(playground, "still here");
  await expect(page.getByRole("alert")).toContainText("saved it again");
  await page.reload();
  await expect(playground.console).toHaveText("still here");
});

test("an edit does not write over a newer revision in the bin", async ({
  playground,
  page,
  site,
}) => {
  await write(playground, "old");
  const other = await anotherTab(playground, site);
  await write(other, "right");
  await deleteProject(other, "Untitled");
  await write(playground, "left");
  await expect(page.getByRole("alert")).toContainText("saved it again");
  await other.button("Undo").click();
  await expect(other.console).toHaveText("right");
  await expectProjects(playground, ["Untitled", "Untitled 2"]);
});

test("a tab that reloads into a deleted project offers it back", async ({
  playground,
  page,
  site,
}) => {
  await write(playground, "mine");
  await deleteProject(await anotherTab(playground, site), "Untitled");
  await page.reload();
  await playground.button("Restore").click();
  await expect(playground.console).toHaveText("mine");
});

test("a tab shows the name that another has given its project", async ({
  playground,
  page,
  site,
}) => {
  await write(playground, "mine");
  const other = await anotherTab(playground, site);
  await other.choose("My projects…");
  await other.button("Rename Untitled").click();
  await other.page.getByLabel("Project name").fill("Comet");
  await other.page.keyboard.press("Enter");
  await expect(page.getByRole("banner").first()).toContainText("Comet");
});

test("a lesson that is returned to builds on the other's edits", async ({
  playground,
  page,
  site,
}) => {
  const other = await anotherTab(playground, site);
  await playground.takeLesson("__index as a table");
  await other.takeLesson("__index as a table");
  await other.button("10").click();
  await other.button("Give me a hint").click();
  await write(other, "new");
  await expect(playground.lesson.locator(".lesson-note")).toHaveCount(2);
  await returnTo(playground);
  await expect(playground.editor).toHaveText('print("new")');
  await expect(playground.button("Undo")).toBeHidden();
  await write(playground, "newest");
  await expect(page.getByRole("banner").first()).toContainText("Kept with your progress");
  await expectProjects(playground, []);
  await returnTo(other);
  await expect(other.editor).toHaveText('print("newest")');
});

test("two tabs on one lesson keep both edits, and all progress", async ({
  playground,
  page,
  site,
}) => {
  const other = await anotherTab(playground, site);
  await playground.takeLesson("__index as a table");
  await other.takeLesson("__index as a table");
  await playground.button("10").click();
  await write(other, "right");
  await write(playground, "left");
  await expect(page.getByRole("alert")).toContainText("Another tab has edited this lesson too");

  await other.page.reload();
  await expect(other.console).toHaveText("right");
  await expect(other.lesson).toContainText("Not quite.");
  await openProject(other, "__index as a table");
  await expect(other.console).toHaveText("left");
});
