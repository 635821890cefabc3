import { expect, test } from "../support/playground.ts";
import { BLUE, filledScene, GREEN, RED, WHITE } from "../support/programs.ts";

const LOG_TOUCHES = `layer:setTouchEnabled(true)
layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    print(("%s %d,%d"):format(event.name, event.x / 100, event.y / 100))
    return true
end)
print("ready")`;

test("the opening example shows a label, and a button that responds", async ({ playground }) => {
  await playground.expectInk(480, 480, WHITE);
  const greeting = await playground.colours(480, 480, 40);
  await playground.click(480, 150);
  await expect(playground.console).toContainText("coins\t1");
  await expect.poll(() => playground.colours(480, 480, 40)).not.toEqual(greeting);
});

test("nodes are painted from the bottom left, in z order", async ({ playground }) => {
  await playground.run(
    filledScene(
      RED,
      `cc.LayerColor:create(cc.c4b(0, 0, 255, 255), 100, 100):addTo(scene, 2)
cc.LayerColor:create(cc.c4b(0, 255, 0, 255), 200, 200):addTo(scene, 1)`,
    ),
  );
  await playground.expectColour(50, 50, BLUE);
  await playground.expectColour(150, 150, GREEN);
  await playground.expectColour(50, 590, RED);
});

test("Chinese labels are drawn with their own glyphs", async ({ playground }) => {
  const label = (text: string) =>
    filledScene(BLUE, `CCLabelTTF:create("${text}", "Arial", 64):pos(480, 320):addTo(scene)`);
  await playground.run(label("月"));
  await playground.expectColour(50, 50, BLUE);
  await playground.expectInk(480, 320, WHITE);
  const moon = await playground.colours(480, 320, 40);
  await playground.run(label("镜"));
  await expect.poll(() => playground.colours(480, 320, 40)).not.toEqual(moon);
});

test("a drag reaches the scene in its own coordinates", async ({ playground, page }) => {
  await playground.run(filledScene(RED, LOG_TOUCHES));
  await playground.expectColour(480, 320, RED);
  const [from, to] = [await playground.locate(150, 550), await playground.locate(850, 150)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expect(playground.console).toContainText(/began 1,5.*moved 8,1.*ended 8,1/s);
});

test("keys reach the scene once it has the focus", async ({ playground, page }) => {
  await playground.run(
    filledScene(
      RED,
      `local keys = cc.EventListenerKeyboard:create()
keys:registerScriptHandler(function(key)
    print("left", key == cc.KeyCode.KEY_LEFT_ARROW)
end, cc.Handler.EVENT_KEYBOARD_PRESSED)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(keys, scene)`,
    ),
  );
  await playground.expectColour(480, 320, RED);
  await playground.click(480, 320);
  await page.keyboard.press("ArrowLeft");
  await expect(playground.console).toContainText("left\ttrue");
});

test("the stage can fill the screen", async ({ playground }) => {
  await playground.button("Full screen").click();
  await expect
    .poll(async () => (await playground.stage.boundingBox())?.height)
    .toBeGreaterThan(800);
  await playground.button("Leave full screen").click();
  await expect(playground.editor).toBeInViewport();
});

test("in plain Lua the lens takes the stage's room", async ({ playground, page }) => {
  await playground.type("print(display, _VERSION)");
  await page.getByRole("combobox", { name: "Dialect" }).selectOption("plain");
  await expect(playground.console).toHaveText("nil\tLua 5.1");
  await expect(playground.stage).toBeHidden();
  expect((await playground.lookup.boundingBox())?.height).toBeGreaterThan(700);
});

test("an empty stage says why", async ({ playground, page }) => {
  await playground.run("local nothing");
  await expect(page.getByText("This program shows no scene")).toBeVisible();
  await playground.run('error("early")');
  await expect(page.getByText("An error came before any scene")).toBeVisible();
});
