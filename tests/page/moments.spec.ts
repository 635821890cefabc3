// What the lens shows is about the moment on show, and about no other.

import { expect, type Playground, test } from "../support/playground.ts";

const SHOP = `speed = 1
local Shop = class("Shop", function() return display.newScene() end)
local Purse = class("Purse")
Purse.coins = 3
local purse = Purse.new()
local function pay()
    print("paid", purse.coins, speed)
end
function Shop:addCoin(event)
    local speed = 99
    pay()
    purse.coins = purse.coins + speed
    print("now", purse.coins)
end
function Shop:ctor()
    local layer = display.newLayer():addTo(self)
    layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, handler(self, self.addCoin))
end
return Shop
`;

const TOUCHES = `local scene = display.newScene()
display.newLayer():addTo(scene):addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    if event.name ~= "moved" then print(event.name) end
    return true
end)
return scene
`;

async function ask({ page }: Playground, question: string) {
  const box = page.getByRole("searchbox", { name: "Ask about this moment" });
  await box.fill(question);
  await box.press("Enter");
}

/** Taps the shop, and stops by a breakpoint on the heading of `addCoin`. */
async function stopInHandler(playground: Playground) {
  await playground.run(SHOP);
  await playground.expectScene();
  await playground.page.locator(".cm-breakpoints .cm-gutterElement").nth(8).click();
  await playground.click(480, 320);
  await expect.poll(() => playground.marked()).toBe("local speed = 99");
}

const timeline = ({ page }: Playground) => page.getByRole("slider", { name: "Timeline" });

test("an answer gives way to the next step, whichever way that goes", async ({ playground }) => {
  await stopInHandler(playground);
  const moves = [
    () => playground.step("Step"),
    () => playground.step("Step back"),
    () => playground.step("Next lookup"),
    () => timeline(playground).fill("1"),
  ];
  for (const move of moves) {
    await ask(playground, "40 + 2");
    await expect(playground.lookup).toContainText(/gives\s*42/);
    await move();
    await expect(playground.lookup).not.toContainText("40 + 2");
  }
});

test("a question is asked in the call that is selected", async ({ playground, page }) => {
  await stopInHandler(playground);
  await playground.stepUntil("Step", 'print("paid"');
  await ask(playground, "speed");
  await expect(playground.lookup).toContainText(/speed\s*gives\s*1\s*Asked in pay/);

  await playground.tab("Calls").click();
  await page
    .getByRole("region", { name: "Calls" })
    .getByText("Shop:addCoin", { exact: true })
    .click();
  await playground.tab("Lookup").click();
  await expect(playground.lookup).toContainText(/speed\s*gives\s*99\s*Asked in Shop:addCoin/);
});

test("stepping out of a handler says where it has gone", async ({ playground, page }) => {
  await stopInHandler(playground);
  await playground.tab("Calls").click();
  await playground.step("Step out");
  await expect(page.locator(".step-notice")).toContainText("returned to the engine");
});

test("a link made after a write opens there, and steps back to the write", async ({
  playground,
  page,
  anotherBrowser,
}) => {
  await stopInHandler(playground);
  await playground.stepUntil("Step", 'print("now"');
  await playground.button("Share").click();
  await expect(page).toHaveURL(/#v\d/);

  const other = await anotherBrowser();
  await other.page.goto(page.url());
  await expect.poll(() => other.marked()).toBe('print("now", purse.coins)');
  await other.step("Step back");
  await expect(other.lookup).toContainText(/purse\.coins\s*is assigned\s*102/);
});

test("a tap made in a pause does not follow a jump", async ({ playground, page }) => {
  await playground.run(TOUCHES);
  await playground.expectScene();
  await playground.click(480, 320);
  await expect(playground.console).toHaveText("beganended");
  await playground.pause();
  const end = Number(await timeline(playground).getAttribute("max"));

  await playground.click(100, 100);
  await timeline(playground).fill("1");
  await expect(playground.console).toHaveText("");
  await playground.step("Step");
  await expect(page.getByTitle(/^Tap/)).toHaveCount(1);
  expect(Number(await timeline(playground).inputValue())).toBeGreaterThan(9);
  expect(Number(await timeline(playground).getAttribute("max"))).toBeGreaterThanOrEqual(end);
});

test("a tap after rewinding into a drag is heard", async ({ playground, page }) => {
  await playground.run(TOUCHES);
  await playground.expectScene();
  const { x, y } = await playground.locate(480, 320);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(playground.console).toHaveText("began");
  await page.mouse.up();
  await expect(playground.console).toHaveText("beganended");

  // In play, the mark moves as the timeline grows.
  await playground.pause();
  await page.getByTitle(/^Tap/).click();
  await expect(playground.console).toHaveText("began");
  await playground.click(100, 100);
  await playground.button("Play").click();
  await expect(playground.console).toHaveText("begancancelledbeganended");
});

test("io.write shows before its line ends", async ({ playground }) => {
  await playground.start('io.write("Working")\nio.write("...")\nwhile true do end');
  await expect(playground.console).toHaveText("Working...");
  await playground.step("Go to the start");
  await expect(playground.console).toHaveText("");
  await playground.step("Step");
  await expect(playground.console).toHaveText("Working");
});
