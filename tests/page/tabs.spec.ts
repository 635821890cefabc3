import { anotherTab, expectProjects, openProject, write } from "../support/keeping.ts";
import { expect, test } from "../support/playground.ts";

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
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(playground.editor).toHaveText('print("new")');
  await write(playground, "newest");
  await expectProjects(playground, ["Untitled"]);
  await playground.choose("Earlier versions…");
  await expect(page.locator("ins")).toHaveText('+ print("new")');
});

test("a project deleted in another tab is saved again", async ({ playground, page, site }) => {
  await write(playground, "old");
  const other = await anotherTab(playground, site);
  await other.choose("My projects…");
  await other.button("Delete Untitled").click();
  await expect(other.button("Undo")).toBeVisible();
  await write(playground, "still here");
  await expect(page.getByRole("alert")).toContainText("Another tab deleted");
  await page.reload();
  await expect(playground.console).toHaveText("still here");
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
