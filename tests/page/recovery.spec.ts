import { expect, Playground, test } from "../support/playground.ts";
import {
  anotherTab,
  expectProjects,
  fixture,
  openExerciseDialog,
  openProject,
  seedStorage,
  stallSaves,
  write,
} from "../support/storage.ts";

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
    await expect(page.getByRole("banner").first()).toContainText("Saving…");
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
  const newer = '{"version":4}';
  await page.evaluate(
    ([old, unknown]) => {
      localStorage.setItem("moonlens.unsaved.5f3a9c0e71b2d486", old);
      localStorage.setItem("moonlens.unsaved.0b7e44d1a9c3f025", unknown);
    },
    [fixture("unsaved-v1.json"), newer],
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("a newer Moonlens, in format 4");
  await openProject(playground, "月亮");
  await expect(playground.editor).toContainText("pairs(template)");
  const left = await page.evaluate(() => ({ ...localStorage }));
  expect(left["moonlens.unsaved.0b7e44d1a9c3f025"]).toBe(newer);
  expect(left["moonlens.unsaved.5f3a9c0e71b2d486"]).toBeUndefined();
});

test("a note of format 2 opens, with its draft", async ({ playground, page }) => {
  await page.evaluate(
    (note) => localStorage.setItem("moonlens.unsaved.5f3a9c0e71b2d486", note),
    fixture("unsaved-v2.json"),
  );
  await page.reload();
  await openProject(playground, "月亮");
  await expect(playground.console).toHaveText("starter");
  await expect(await openExerciseDialog(playground)).toHaveText("# 问好 again");
});

test("a note of format 3 opens, with its solution's files", async ({ playground, page }) => {
  await page.evaluate(
    (note) => localStorage.setItem("moonlens.unsaved.5f3a9c0e71b2d486", note),
    fixture("unsaved-v3.json"),
  );
  await page.reload();
  await openProject(playground, "月亮");
  await openExerciseDialog(playground);
  await playground.tab("Solution").click();
  await expect(page.locator(".difference")).toHaveText([
    /^greeting.lua:1\+ return "Hi"$/,
    /^dot.bin is/,
  ]);
});

test("a note does not write over one save of another tab's", async ({ page, site }) => {
  const dump = fixture("projects-v2.json");
  const [{ value: stored }] = JSON.parse(dump).stores.find(
    ({ name }) => name === "projects",
  ).records;
  const note = {
    ...JSON.parse(fixture("unsaved-v2.json")),
    revision: stored.revision - 1,
    writer: "0123456789abcdef",
  };
  await seedStorage(page, site, dump, {
    [`moonlens.unsaved.${stored.project}`]: JSON.stringify(note),
  });
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("Both are kept");
  await expectProjects(new Playground(page), ["月亮 (copy)", "月亮"]);
});
