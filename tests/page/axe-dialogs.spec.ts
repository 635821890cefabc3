import { audit } from "../support/audit.ts";
import { expect, test } from "../support/playground.ts";

test("the dialogs", async ({ playground, page }) => {
  const routes = [
    ["Examples"],
    ["Lessons"],
    ["Lessons", "Make an exercise"],
    ["Project", "Settings…"],
    ["New file"],
    ["Keyboard shortcuts"],
    ["Share"],
  ];
  for (const route of routes) {
    for (const button of route) await playground.button(button).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await audit(page, route.join(", "));
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

test("a lesson, failed and helped", async ({ playground, page }) => {
  await playground.button("Lessons").click();
  await playground.button("__index as a table").click();
  await playground.button("10").click();
  await playground.button("Check").click();
  await expect(page.getByText("Expected").first()).toBeVisible();
  while (await playground.button("Give me a hint").isVisible())
    await playground.button("Give me a hint").click();
  await playground.button("Show the solution").click();
  await playground.button("Project").click();
  await audit(page, "a lesson, and the project menu");
});

test("the embed", async ({ playground, page }) => {
  await playground.button("Share").click();
  await expect(page).toHaveURL(/#./);
  await page.goto(page.url().replace("#", "embed.html#"));
  await expect(playground.button("Run")).toBeVisible();
  await audit(page, "before it starts");
  await playground.button("Next lookup").click();
  await expect(playground.hops).toHaveCount(1);
  await audit(page, "stepping");
});
