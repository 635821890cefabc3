import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { anotherTab, expectProjects, openProject, write } from "../support/keeping.ts";
import { expect, test } from "../support/playground.ts";

/** Keeps the database busy for as long as the page lasts, so that no save of its can end. */
function stallSaves(page: Page) {
  return page.evaluate(async () => {
    const request = indexedDB.open("moonlens");
    await new Promise((opened) => request.addEventListener("success", opened));
    const store = request.result.transaction("projects", "readwrite").objectStore("projects");
    const spin = () => store.count().addEventListener("success", spin);
    spin();
  });
}

test("a reload in the middle of a save loses nothing, and asks nothing", async ({
  playground,
  page,
}) => {
  const questions: string[] = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    dialog.accept();
  });
  for (const word of ["first save", "later save"]) {
    await stallSaves(page);
    await playground.type(`print("${word}")`);
    await expect(page.getByRole("banner")).toContainText("Saving…");
    await page.reload();
    await expect(playground.console).toHaveText(word);
  }
  expect(questions).toEqual([]);
  await expectProjects(playground, ["Untitled"]);
});

test("a tab closed in the middle of a save loses nothing", async ({ playground, page, site }) => {
  await write(playground, "saved");
  const other = await anotherTab(playground, site);
  await stallSaves(other.page);
  await other.run('print("last words")');
  await expect(other.console).toHaveText("last words");
  await other.page.close({ runBeforeUnload: true });
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toMatch(/unsaved/);
  await page.reload();
  await expect(playground.console).toHaveText("last words");
});

test("a note of format 1 opens, and a newer one is left alone", async ({ playground, page }) => {
  const newer = '{"version":2}';
  await page.evaluate(
    ([old, unknown]) => {
      localStorage.setItem("moonlens.unsaved.5f3a9c0e71b2d486", old);
      localStorage.setItem("moonlens.unsaved.0b7e44d1a9c3f025", unknown);
    },
    [readFileSync("tests/fixtures/unsaved-v1.json", "utf8"), newer],
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("a newer Moonlens, in format 2");
  await openProject(playground, "月亮");
  await expect(playground.editor).toContainText("pairs(template)");
  const left = await page.evaluate(() => ({ ...localStorage }));
  expect(left["moonlens.unsaved.0b7e44d1a9c3f025"]).toBe(newer);
  expect(left["moonlens.unsaved.5f3a9c0e71b2d486"]).toBeUndefined();
});
