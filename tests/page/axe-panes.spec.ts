import { audit } from "../support/audit.ts";
import { expect, test } from "../support/playground.ts";

test("the first screen, and a lookup", async ({ playground, page }) => {
  await audit(page, "the first screen");
  await playground.step("Next lookup");
  await playground.step("Step");
  await playground.step("Step");
  await playground.button("Files").click();
  await audit(page, "a lookup");
  await playground.button("Presentation mode").click();
  await playground.step("Step");
  await audit(page, "a call, presented");
});

test("the lens's other panes", async ({ playground, page }) => {
  await playground.expectScene();
  await playground.click(480, 150);
  await playground.console.getByText("coins").click();
  await expect(playground.status).toHaveText("Paused");
  const landmarks = {
    Objects: "Hero #1",
    Nodes: "UIPushButton",
    Lifecycle: "autorelease",
    Calls: "upvalue",
    Profile: "(engine)",
  };
  for (const [pane, landmark] of Object.entries(landmarks)) {
    await playground.tab(pane).click();
    await expect(page.getByRole("tabpanel")).toContainText(landmark);
    await audit(page, pane);
  }
});

test("errors, hints and the search panel", async ({ playground, page }) => {
  await playground.run('local A = class("A")\nfunction A:f() return self.x end\nA.new().f()');
  await expect(playground.console.getByRole("img", { name: "Hint" })).toBeVisible();
  await playground.editor.press("ControlOrMeta+f");
  await expect(page.getByRole("textbox", { name: "Find" })).toBeFocused();
  await audit(page, "a hint");
  await playground.type("local = 1");
  await expect(page.getByText("Waiting for the syntax error")).toBeVisible();
  await audit(page, "a syntax error");
});

test("a phone", async ({ playground, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await playground.button("Menu").click();
  await audit(page, "the stage and the menu");
  await playground.button("Next lookup").click();
  await expect(playground.hops).toHaveCount(1);
  await audit(page, "the lens");
});
