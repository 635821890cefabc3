import type { Page } from "@playwright/test";
import { expect, test } from "../support/playground.ts";

/** Goes from control to control as a keyboard user would, with Escape to leave the editor. */
async function travel(page: Page, key: "Tab" | "Shift+Tab", goal: string) {
  for (let presses = 0; presses < 45; presses++) {
    const focused = await page.evaluate(() => document.activeElement?.ariaLabel);
    if (focused === goal) return;
    if (focused === "Code") await page.keyboard.press("Escape");
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${goal}`);
}

test("Tab crosses the page both ways, however full its panes are", async ({ playground, page }) => {
  const source = 'for i = 1, 60 do print(i) _G["C" .. i] = class("C" .. i) end';
  await playground.run(source);
  await playground.tab("Objects").click();
  await expect(page.locator(".diagram-card").nth(20)).toBeAttached();
  await playground.button("Share").focus();
  await travel(page, "Tab", "Next lookup");
  await travel(page, "Shift+Tab", "Share");
  await expect(playground.editor).toHaveText(source);
});

test("Escape leaves the editor, and Enter goes back in", async ({ playground, page }) => {
  await playground.type("x = 1");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Enter edits. Tab moves on.")).toBeVisible();
  await page.keyboard.press("Enter");
  await page.keyboard.press("2");
  await expect(playground.editor).toHaveText("x = 12");
});

test("the arrow keys choose a tab, and Delete closes a file's", async ({ playground, page }) => {
  await playground.tab("Lookup").press("ArrowRight");
  await expect(page.getByRole("region", { name: "Objects" })).toBeVisible();
  await page.keyboard.press("End");
  await expect(playground.tab("Profile")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(playground.lookup).toBeVisible();

  await playground.button("Files").press("Enter");
  await playground.button("New file").press("Enter");
  await page.getByRole("textbox", { name: "File name" }).fill("Other.lua");
  await page.keyboard.press("Enter");
  await playground.tab("main.lua").press("ArrowRight");
  await expect(playground.tab("Other.lua")).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(playground.fileTabs).toHaveCount(1);
  await expect(playground.tab("main.lua")).toBeFocused();
});

test("the arrow keys move through a list", async ({ playground, page }) => {
  await playground.run('print("a")\nprint("b")\nprint("c")');
  await playground.console.getByRole("button").first().press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect.poll(() => playground.marked()).toBe('print("b")');
});

test("the stage is tapped, and the tap found on the timeline", async ({ playground, page }) => {
  await playground.expectScene();
  await playground.stage.press("Tab");
  for (let presses = 0; presses < 7; presses++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(playground.console).toContainText("coins\t1");

  await playground.button("Pause").press("Enter");
  await expect(playground.status).toHaveText("Paused");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const tap = await page.locator(".timeline [data-kind=tap]").getAttribute("title");
  await timeline.press("PageUp");
  await expect(timeline).toHaveAttribute("aria-valuetext", tap.replace("Tap · ", ""));
});

test("each hop is announced, whichever pane shows", async ({ playground, page }) => {
  const announcement = page.locator("[aria-live][aria-atomic]");
  await playground.button("Next lookup").click();
  await expect(announcement).toContainText("Reading hero:greet. “greet” is not in Hero #1");
  await playground.tab("Objects").click();
  await playground.button("Step").click();
  await expect(announcement).toHaveText(/^“greet” is not in Hero\./);
});

test("nothing is animated for those who ask for less motion", async ({ playground, page }) => {
  await playground.step("Next lookup");
  const animated = () =>
    page.locator("body *").evaluateAll(
      (elements) =>
        elements
          .filter((element) => element.checkVisibility())
          .map((element) => getComputedStyle(element))
          .filter((style) => style.animationName !== "none" || style.transitionDuration !== "0s")
          .length,
    );
  expect(await animated()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animated).toBe(0);
});
