import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { expect, type Playground, test } from "../support/playground.ts";

const SHOP = `local scene = display.newScene()
local panel = display.newNode():addTo(scene)
local coin = display.newSprite("coin.png", 300, 300):addTo(panel)
coin:setTouchEnabled(true)
coin:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() return true end)
local star = display.newSprite("star.png", 500, 300)
scene:performWithDelay(function()
    panel:setVisible(false)
    print("closed")
end, 0.1)
return scene`;

async function choose(playground: Playground, page: Page, node: RegExp) {
  await playground.run(SHOP);
  await expect(playground.console).toContainText("closed");
  await playground.tab("Nodes").click();
  await page.getByRole("list", { name: "Node tree" }).getByRole("button", { name: node }).click();
}

test("a hidden node leads to the line and the moment that hid it", async ({ playground, page }) => {
  await choose(playground, page, /coin “coin.png”/);
  await expect(page.getByRole("region", { name: "Details" })).toContainText(
    "coin · made at main.lua:3",
  );
  await playground.button("Why can’t I see it?").click();
  const answer = page.getByRole("region", { name: "Why can’t I see coin?" });
  await expect(answer.getByRole("status")).toHaveText("panel, which holds coin, is hidden.");
  await audit(page, "a diagnosis");

  const line = answer.getByRole("button", { name: /hid it. main.lua:8 · frame \d/ });
  await line.click();
  await expect(line).toHaveAttribute("aria-current", "step");
  await expect.poll(() => playground.marked()).toBe("panel:setVisible(false)");
  await expect(playground.console).not.toContainText("closed");
});

test("a node that was never added is listed, and answers by keyboard", async ({
  playground,
  page,
}) => {
  await choose(playground, page, /star never added/);
  const question = playground.button("Why can’t I tap it?");
  await question.press("Enter");
  const answer = page.getByRole("region", { name: "Why can’t I tap star?" });
  await expect(answer.getByRole("heading")).toBeFocused();
  await expect(answer).toContainText("it was never added to a parent. main.lua:6");
  for (const key of ["Tab", "Tab", "End"]) await page.keyboard.press(key);
  await expect(answer.getByRole("button", { name: "never added" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(question).toBeFocused();
});

test("a property leads to the line that gave it its value", async ({ playground, page }) => {
  await choose(playground, page, /coin “coin.png”/);
  await page.getByRole("button", { name: "last set touch" }).click();
  await expect(page.getByRole("region", { name: "Where the value came from" })).toContainText(
    "coin:setTouchEnabled(true) gave it that value. main.lua:4",
  );
});
