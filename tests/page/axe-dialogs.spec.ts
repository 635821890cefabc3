import { audit } from "../support/audit.ts";
import { expect, test } from "../support/playground.ts";

const ROUTES = {
  Examples: ["Examples"],
  Lessons: ["Lessons"],
  Help: ["Help"],
  "New project": ["Project", "New project…"],
  "Make an exercise": ["Lessons", "Make an exercise"],
  "Mark answers": ["Lessons", "Mark answers"],
  "Project settings": ["Project", "Settings…"],
  "New file": ["New file"],
  "Keyboard shortcuts": ["Code tools", "Keyboard shortcuts"],
  "Share this program": ["Share"],
};

for (const [name, route] of Object.entries(ROUTES)) {
  test(`the dialog "${name}"`, async ({ playground, page }) => {
    for (const button of route) await playground.button(button).click();
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await audit(page, name);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  });
}

test("a lesson, failed and helped", async ({ playground, page }) => {
  await playground.takeLesson("__index as a table");
  await playground.button("10").click();
  await playground.button("Check").click();
  await expect(page.getByText("Expected").first()).toBeVisible();
  while (await playground.button("Give me a hint").isVisible())
    await playground.button("Give me a hint").click();
  await playground.button("Show the solution").click();
  await playground.button("Project").click();
  await audit(page, "a lesson, and the project menu");
});
