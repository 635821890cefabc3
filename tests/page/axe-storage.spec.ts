import { audit } from "../support/audit.ts";
import { expect, test } from "../support/playground.ts";
import { expectProjects, write } from "../support/storage.ts";

test("the project list, and earlier versions", async ({ playground, page }) => {
  await write(playground, "mine");
  await expectProjects(playground, ["Untitled"]);
  await playground.choose("Earlier versions…");
  await expect(page.getByRole("dialog").locator("ins").first()).toBeVisible();
  await audit(page, "the versions");
  await page.keyboard.press("Escape");

  await playground.choose("My projects…");
  await playground.button("Duplicate Untitled").click();
  await playground.button("Delete Untitled (copy)").click();
  await expect(playground.button("Undo")).toBeVisible();
  await audit(page, "the list, with a deleted project");
  await playground.button("Rename Untitled").click();
  await audit(page, "renaming");
});

test("the warning that work is not saved", async ({ playground, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "indexedDB", { value: undefined });
  });
  await page.reload();
  await write(playground, "mine");
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await audit(page, "the warning");
});
