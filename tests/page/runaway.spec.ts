import { expect, test } from "../support/playground.ts";
import { filledScene, GREEN } from "../support/programs.ts";

test("an endless loop leaves typing and Pause working", async ({ playground, page }) => {
  await playground.type("while true do end");
  await expect(playground.status).toContainText("Still working");
  await page.keyboard.type(" -- typed meanwhile");
  await expect(playground.editor).toHaveText("while true do end -- typed meanwhile");
  await playground.pause();
  await playground.run(filledScene(GREEN));
  await playground.expectColour(480, 320, GREEN);
});

test("an edit of a paused endless loop comes back to it", async ({ playground, page }) => {
  await playground.type("while true do end");
  await expect(playground.status).toContainText("Still working");
  await playground.pause();
  await playground.editor.press("End");
  await page.keyboard.insertText(" -- typed afterwards");
  await playground.caughtUp();
  await expect(playground.status).toHaveText("Paused");
});

test("Pause ends a search for a lookup that never comes", async ({ playground }) => {
  await playground.start("while true do pcall(function() while true do end end) end");
  await playground.button("Next lookup").click();
  await expect(playground.status).toHaveText("Searching…");
  await playground.pause();
});

test("a flood of output shows its newest lines, and can be paused", async ({ playground }) => {
  await playground.start("for i = 1, math.huge do print(i) end");
  const newest = async () => Number(await playground.console.locator("p").last().textContent());
  await expect.poll(newest).toBeGreaterThan(20_000);
  await playground.pause();
  await expect(playground.console.locator("p")).toHaveCount(200);
  await playground.button("Show 2,000 earlier lines").click();
  await expect(playground.console.locator("p")).toHaveCount(2200);
});

test("a trap is owned up to, keeps the text, and gets a new worker", async ({
  playground,
  page,
}) => {
  await playground.run(filledScene(GREEN, "-- precious"));
  await playground.expectColour(480, 320, GREEN);
  // No program is known to trap the wasm, so the trap is thrown from a call that each frame makes.
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await expect(page.getByRole("alert")).toContainText("The fault is ours");
  await expect(playground.editor).toContainText("-- precious");
  await playground.button("Run").click();
  await expect(playground.status).toHaveText("Playing");
  await playground.expectColour(480, 320, GREEN);
});
