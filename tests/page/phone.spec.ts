import { expect, test } from "../support/playground.ts";

test.use({
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
});

test("one can edit, run, tap the stage and step", async ({ playground, page }) => {
  await playground.tab("Code").tap();
  await playground.editor.getByText("Actor.coins").tap();
  await expect(page.locator(".cm-activeLine")).toHaveText("Actor.coins = 0");
  await page.keyboard.press("End");
  await page.keyboard.insertText(" + 40");
  await playground.button("Run").tap();

  await playground.tab("Stage").tap();
  await expect(playground.editor).toBeHidden();
  await playground.expectScene();
  const button = await playground.locate(480, 150);
  await page.touchscreen.tap(button.x, button.y);
  await expect(playground.console).toContainText("coins\t41");

  await playground.button("Next lookup").tap();
  await expect(playground.tab("Lens")).toHaveAttribute("aria-selected", "true");
  await expect(playground.hops).toHaveCount(1);
  await playground.button("Step").tap();
  await expect(playground.hops).toHaveCount(2);
  await expect(playground.hops.last()).toBeInViewport();
  await expect(page.locator(".cm-position").first()).toBeInViewport();
});

test("the stage is sharp", async ({ playground }) => {
  const ratio = () =>
    playground.stage.evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
  await expect.poll(ratio).toBeCloseTo(3, 1);
});

test("the menu leads to a lesson, which gets a tab", async ({ playground }) => {
  await expect(playground.button("Lessons")).toBeHidden();
  await playground.button("Menu").tap();
  await playground.button("Lessons").tap();
  await playground.button("__index as a table").tap();
  const { lesson } = playground;
  await expect(lesson).toBeVisible();
  await expect(playground.editor).toBeVisible();
  await expect(playground.button("Lessons")).toBeHidden();

  await playground.button("nil").tap();
  // The link comes under the finger, and the page ignores the second half of a double tap.
  await playground.page.waitForTimeout(600);
  await lesson.getByRole("link").first().tap();
  await expect(playground.hops.first()).toBeVisible();
  await playground.tab("Lesson").tap();
  await expect(lesson).toContainText("Right.");
});

test("held sideways, two panes stand side by side", async ({ playground, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.getByRole("separator", { name: "Width of the scene" })).toBeVisible();
  await expect(playground.stage).toBeInViewport({ ratio: 1 });
  await expect(playground.button("Step")).toBeInViewport({ ratio: 1 });
});

test("the header keeps to one row when it offers to record a moment", async ({ playground }) => {
  await playground.step("Next lookup");
  const recorder = await playground.button("Add to walkthrough").boundingBox();
  expect((await playground.button("Menu").boundingBox()).y).toBe(recorder.y);
});
