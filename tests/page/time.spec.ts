import { expect, type Playground, test } from "../support/playground.ts";

const COUNTER = `local Box = class("Box")
Box.size = 100
local box, scene = Box.new(), display.newScene()
local layer = cc.LayerColor:create(cc.c4b(255, 0, 0, 255)):addTo(scene)
local function grow(amount)
    box.size = box.size + amount
    layer:setColor(cc.c3b(0, 0, 255))
    print("size", box.size)
end
display.newLayer():addTo(scene):addNodeEventListener(cc.NODE_TOUCH_EVENT, function()
    grow(5)
end)
print("ready")
return scene
`;

async function tapTwice(playground: Playground) {
  await playground.run(COUNTER);
  await playground.expectColour(480, 320, [255, 0, 0]);
  for (const size of [105, 110]) {
    await playground.click(480, 320);
    await expect(playground.console).toContainText(`${size}`);
  }
}

test("the timeline takes the stage and the console back, and marks the taps", async ({
  playground,
  page,
}) => {
  await tapTwice(playground);
  await page.getByRole("slider", { name: "Timeline" }).fill("1");
  await expect(playground.status).toHaveText("Paused");
  await expect(playground.console).toHaveText("ready");
  await playground.expectColour(480, 320, [255, 0, 0]);

  await page.getByTitle(/^Tap/).last().click();
  await expect(playground.console).toContainText("110");
  await playground.expectColour(480, 320, [0, 0, 255]);
});

test("a breakpoint stops a handler, whose calls and variables then show", async ({
  playground,
  page,
}) => {
  await playground.run(COUNTER);
  await playground.expectColour(480, 320, [255, 0, 0]);
  await page.locator(".cm-breakpoints .cm-gutterElement").nth(6).click();
  await playground.click(480, 320);
  await expect.poll(() => playground.marked()).toBe("layer:setColor(cc.c3b(0, 0, 255))");

  await playground.tab("Calls").click();
  await expect(page.getByRole("region", { name: "Calls" })).toContainText(
    /grow.*amount\s*5.*box upvalue\s*Box #1/,
  );
  await playground.button("Back out").click();
  await expect.poll(() => playground.marked()).toBe("grow(5)");
  await playground.button("Step into").click();
  await playground.tab("Lookup").click();
  await expect(playground.lookup.getByRole("row").last()).toHaveText("5→amount");
});

test("a console line leads to its print, and a field to its write", async ({ playground }) => {
  await tapTwice(playground);
  await playground.console.getByText("105").click();
  await expect.poll(() => playground.marked()).toBe('print("size", box.size)');
  await expect(playground.console).not.toContainText("110");

  await playground.step("Go to the start");
  await playground.stepUntil("Next lookup", "box.size");
  await playground.step("Step");
  await playground.lookup.getByRole("button", { name: /write of size/ }).click();
  await expect.poll(() => playground.marked()).toBe("Box.size");
});

test("a click on a field lists the times that it ran", async ({ playground, page }) => {
  await tapTwice(playground);
  await playground.clickCode("setColor");
  await expect(page.getByText("ran 2 times")).toBeVisible();
  await page
    .getByRole("button", { name: /→ function/ })
    .first()
    .click();
  await expect.poll(() => playground.marked()).toBe("layer:setColor");
  await expect(playground.console).toHaveText("ready");
});

test("so does a click on the name before the field", async ({ playground, page }) => {
  await playground.run("local hero = { hp = 1 }\nfor _ = 1, 3 do print(hero.hp) end");
  await playground.clickCode("hero.hp");
  await expect(page.locator(".occurrences")).toContainText(/hero\.hp\s*ran 3 times/);
});

test("a question is answered on a copy", async ({ playground, page }) => {
  await playground.run(COUNTER);
  const question = page.getByRole("searchbox", { name: "Ask about this moment" });
  await question.fill("grow(1)");
  await question.press("Enter");
  await question.fill("box.size");
  await question.press("Enter");
  await expect(playground.lookup).toContainText(/box.size\s*gives\s*100/);
  await expect(playground.hops).toHaveCount(2);
  await expect(playground.console).toHaveText("ready");
});

test("a link made during a pause opens at the same hop, after the same taps", async ({
  playground,
  page,
  anotherBrowser,
}) => {
  await tapTwice(playground);
  await playground.console.getByText("105").click();
  await expect(playground.status).toHaveText("Paused");
  await playground.stepUntil("Next lookup", "layer:setColor");
  const hops = await playground.hops.allTextContents();
  await playground.button("Share").click();
  await expect(page).toHaveURL(/#v1/);

  const other = await anotherBrowser();
  await other.page.goto(page.url());
  await expect.poll(() => other.marked()).toBe("layer:setColor");
  await expect(other.hops).toHaveText(hops);
  await expect(other.console).toContainText("105");
});

test.describe("in Shanghai", () => {
  test.use({ timezoneId: "Asia/Shanghai" });

  test("os.date gives local time", async ({ playground }) => {
    await playground.run('print(os.date("%H:%M %z", 0), os.date("!%H:%M", 0))');
    await expect(playground.console).toContainText(/08:00 \+0800\s+00:00/);
  });
});
