import { audit } from "../support/audit.ts";
import { expect, test } from "../support/playground.ts";
import {
  census,
  deleteFromBin,
  deleteProject,
  expectProjects,
  openBin,
  openProject,
  projectNames,
  write,
} from "../support/storage.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const SAVING = 'cc.UserDefault:getInstance():setStringForKey("k", "v") print("mine")';
const WHOLE = { version: 3, projects: 1, bin: 0, versions: 1, contents: 2, savedData: 1 };
const NOTHING = { version: 3, projects: 0, bin: 0, versions: 0, contents: 0, savedData: 0 };

test("Undo brings all of a deleted project back", async ({ playground, page }) => {
  await playground.run(SAVING);
  await expect.poll(() => census(page)).toEqual(WHOLE);
  await deleteProject(playground, "Untitled");
  await expect(playground.button("Undo")).toBeFocused();
  await expect(playground.console).toHaveText("Hello, I am Luna");
  await page.keyboard.press("Enter");
  await expect(playground.console).toHaveText("mine");
  expect(await census(page)).toEqual(WHOLE);

  await playground.button("Delete Untitled").click();
  await expect(playground.button("Undo")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await playground.button("Undo").click();
  await expect(playground.console).toHaveText("mine");
});

test("a deleted project outlasts typing and a reload, with its versions and data", async ({
  playground,
  page,
}) => {
  await playground.run(SAVING);
  await expect.poll(() => census(page)).toEqual(WHOLE);
  await deleteProject(playground, "Untitled");
  await page.keyboard.press("Escape");
  await write(playground, "next");
  await page.reload();

  await playground.choose("My projects…");
  await openBin(playground);
  await expect(page.getByRole("dialog")).toContainText("30 days left");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(projectNames(playground)).toHaveText(["Untitled", "Untitled 2"]);
  await expect(page.getByRole("button", { name: /^Untitled 2/ })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(playground.console).toHaveText("mine");
  await playground.choose("Earlier versions…");
  await expect(page.getByRole("dialog")).toContainText("Luna");
  await page.keyboard.press("Escape");
  await playground.run('print(cc.UserDefault:getInstance():getStringForKey("k"))');
  await expect(playground.console).toHaveText("v");
});

test("a project waits 30 days, and then all of it goes", async ({ playground, page }) => {
  await playground.run(SAVING);
  await expect.poll(() => census(page)).toEqual(WHOLE);
  await deleteProject(playground, "Untitled");
  await page.clock.setSystemTime(Date.now() + 29.9 * DAY_MS);
  await page.reload();
  await playground.choose("My projects…");
  await openBin(playground);
  await expect(page.getByText("1 day left")).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 30.1 * DAY_MS);
  await page.reload();
  await expect(playground.editor).toBeVisible();
  await expect.poll(() => census(page)).toEqual(NOTHING);
});

test("deleting for good asks first, and a double click does not answer", async ({
  playground,
  page,
}) => {
  await playground.run(SAVING);
  await expect.poll(() => census(page)).toEqual(WHOLE);
  await deleteProject(playground, "Untitled");
  await openBin(playground);
  await audit(page, "the bin");
  await playground.button("Delete Untitled for good").dblclick();
  await expect(playground.button("Cancel")).toBeFocused();
  await audit(page, "the question");
  await page.keyboard.press("Enter");
  await expect(playground.button("Restore Untitled")).toBeFocused();

  await deleteFromBin(playground, "Untitled");
  await expect(playground.button("Undo")).toBeHidden();
  expect(await census(page)).toEqual(NOTHING);
});

test("storage that is too full for the bin can still be freed", async ({ playground, page }) => {
  await write(playground, "mine");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await playground.choose("My projects…");
  await playground.button("Delete Untitled").click();
  await expect(page.getByRole("alert")).toContainText("There is no room to move “Untitled”");
  await playground.button("Delete for good").click();
  await expect.poll(() => census(page)).toEqual(NOTHING);
});

test("without storage, the bin holds a project until the tab closes", async ({
  playground,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.reload();
  await write(playground, "mine");
  await deleteProject(playground, "Untitled");
  await page.keyboard.press("Escape");
  await playground.button("Dismiss").click();
  await expectProjects(playground, []);

  await playground.choose("My projects…");
  await openBin(playground);
  await expect(page.getByText("here until this tab closes")).toBeVisible();
  await playground.button("Restore Untitled").click();
  await expect(projectNames(playground)).toHaveText(["Untitled"]);
  await page.keyboard.press("Escape");
  await openProject(playground, "Untitled");
  await expect(playground.console).toHaveText("mine");
});
