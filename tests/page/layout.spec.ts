import type { Locator } from "@playwright/test";
import { expect, test } from "../support/playground.ts";

async function boxOf(element: Locator) {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not shown`);
  return box;
}

const fontSizeOf = (element: Locator) =>
  element.evaluate((shown) => Number.parseFloat(getComputedStyle(shown).fontSize));

test("a divider follows the pointer, and is remembered", async ({ playground, page }) => {
  const divider = page.getByRole("separator", { name: "Width of the editor" });
  const before = await boxOf(playground.console);
  const { x, y, width, height } = await boxOf(divider);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 200, y, { steps: 4 });
  await page.mouse.up();
  const growth = async () => (await boxOf(playground.console)).width - before.width;
  await expect.poll(growth).toBeCloseTo(200, -1);

  await page.reload();
  await expect(playground.console).toBeVisible();
  await expect.poll(growth).toBeCloseTo(200, -1);
  await divider.dblclick();
  await expect.poll(growth).toBe(0);
});

test("a divider moves by keyboard, within limits", async ({ playground, page }) => {
  const divider = page.getByRole("separator", { name: "Height of the scene" });
  const stageHeight = async () => (await boxOf(playground.stage)).height;
  const usual = await stageHeight();
  await divider.press("ArrowDown");
  await expect.poll(stageHeight).toBeGreaterThan(usual);
  await divider.press("Home");
  await divider.press("ArrowUp");
  await expect(divider).toHaveAttribute("aria-valuenow", "15");
  await divider.press("Enter");
  await expect.poll(stageHeight).toBe(usual);
});

test("a stored layout opens, and a damaged part is ignored", async ({ playground, page }) => {
  await page.evaluate(() => {
    localStorage.setItem("moonlens.share.columns", "30.00");
    localStorage.setItem("moonlens.share.code", "tall");
    localStorage.setItem("moonlens.presenting", "true");
    localStorage.setItem("moonlens.omitted", "stage nonsense");
  });
  await page.reload();
  const share = (name: string) => page.getByRole("separator", { name });
  await expect(share("Width of the editor")).toHaveAttribute("aria-valuenow", "30");
  await expect(share("Height of the editor")).toHaveAttribute("aria-valuenow", "75");
  await expect(playground.stage).toBeHidden();
});

test("a presentation has large type and the chosen panes", async ({ playground, page }) => {
  const usual = await fontSizeOf(playground.editor);
  const choice = (name: string) => page.getByRole("checkbox", { name, exact: true });
  await playground.button("Presentation mode").click();
  await expect.poll(() => fontSizeOf(playground.editor)).toBeGreaterThan(usual * 1.3);
  await expect(playground.console).toBeHidden();

  await choice("Stage").uncheck();
  await choice("Code").uncheck();
  await expect(choice("Lens")).toBeDisabled();
  await page.reload();
  await expect(playground.lookup).toBeVisible();
  expect((await boxOf(playground.lookup)).width).toBeGreaterThan(1400);

  await playground.button("Next lookup").click();
  await expect(playground.hops).toHaveCount(1);
  await page.keyboard.press("PageDown");
  await expect(playground.hops).toHaveCount(2);
  await page.keyboard.press("PageUp");
  await expect(playground.hops).toHaveCount(1);

  await playground.button("Presentation mode").click();
  await expect(playground.console).toBeVisible();
  await expect.poll(() => fontSizeOf(playground.editor)).toBe(usual);
});

test("the page fits every width", async ({ playground, page }) => {
  const overflow = () =>
    page.evaluate(() => [
      document.documentElement.scrollWidth - innerWidth,
      document.documentElement.scrollHeight - innerHeight,
    ]);
  for (const isPresenting of [false, true]) {
    if (isPresenting) await playground.button("Presentation mode").click();
    for (const width of [320, 600, 895, 896, 1024, 1920]) {
      await page.setViewportSize({ width, height: 700 });
      await expect.poll(overflow, { message: `at ${width}` }).toEqual([0, 0]);
    }
  }
});
