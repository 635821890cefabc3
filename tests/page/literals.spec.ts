import { expect, type Playground, test } from "../support/playground.ts";
import { BLUE, filledScene, GREEN, RED } from "../support/programs.ts";

const BOX = filledScene(
  BLUE,
  `local box = display.newColorLayer(cc.c4b(${GREEN}, 255)):addTo(scene)
box:setContentSize(80, 80)
box:setPosition(100, 300)`,
);

/** The tools come when they are first wanted, and a number has its tooltip once they have. */
async function pointAt(playground: Playground, number: string) {
  await expect(async () => {
    await playground.page.mouse.move(0, 0);
    await playground.editor.getByText(number, { exact: true }).hover();
    await expect(playground.page.getByTitle(/drag to change/)).toBeVisible({ timeout: 500 });
  }).toPass();
  const box = await playground.editor.getByText(number, { exact: true }).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("a dragged number changes the paused frame, and is one edit to undo", async ({
  playground,
  page,
}) => {
  await playground.run(BOX);
  await playground.expectScene();
  const frame = await playground.pause();
  const { x, y } = await pointAt(playground, "100");
  await page.keyboard.down("Alt");
  await page.mouse.down();
  await page.mouse.move(x + 300, y, { steps: 10 });
  await expect(playground.editor).toContainText("setPosition(200, 300)");
  await playground.expectColour(270, 340, GREEN);
  await page.mouse.move(x + 600, y, { steps: 10 });
  await playground.expectColour(370, 340, GREEN);
  await page.mouse.up();
  await page.keyboard.up("Alt");
  expect(await playground.frame()).toBe(frame);

  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.editor).toContainText("setPosition(100, 300)");
  await playground.expectColour(140, 340, GREEN);
});

test("Escape calls a drag off", async ({ playground, page }) => {
  await playground.run("print(12)");
  const { x, y } = await pointAt(playground, "12");
  await page.keyboard.down("Alt");
  await page.mouse.down();
  await page.mouse.move(x - 60, y);
  await expect(playground.console).toHaveText("-8");
  await page.keyboard.press("Escape");
  await page.mouse.move(x + 60, y);
  await page.mouse.up();
  await expect(playground.console).toHaveText("12");
});

test("the keyboard moves a number by its last digit, and leaves good Lua", async ({
  playground,
  page,
}) => {
  await playground.run("print(12)");
  await pointAt(playground, "12");
  const cases = [
    ["x = 0.50", "Up", "x = 0.51"],
    ["x = 0.09", "Shift+Down", "x = -0.01"],
    ["x = -1", "Up Up", "x = 1"],
    ["x = 5-0", "Down Down Up", "x = 5- -1"],
    ["x = 5 - 3", "Up", "x = 5 - 4"],
    ["x = 0x0f", "Up", "x = 0x10"],
    ["x = hero2", "Up", "x = hero2"],
    ["x = 1e-3", "Up", "x = 1e-3"],
    ["x = 1 -- 7", "Up", "x = 1 -- 7"],
  ];
  for (const [before, keys, after] of cases) {
    await playground.type(before);
    for (const key of keys.split(" ")) {
      await page.keyboard.press(`Control+${key.replace(/Up|Down/, "Arrow$&")}`);
    }
    await expect(playground.editor).toHaveText(after);
  }
});

test("each way to write a colour has its swatch", async ({ playground, page }) => {
  await playground.type(`local a = cc.c3b(255, 128, 0) -- cc.c3b(1, 2, 3)
local b, c = cc.c4b(0x10,0x20,0x30,64), cc.c4f(1, 0.5, 0, alpha)
local d, e = ccc3(0, 0, 255), cc.c3b(red, 0, 0)`);
  const colours = () =>
    page
      .locator(".cm-swatch")
      .evaluateAll((all) => all.map((swatch) => swatch.style.getPropertyValue("--colour")));
  await expect.poll(colours).toEqual(["#ff8000", "#10203040", "#ff8000", "#0000ff"]);
});

test("a picked colour is written in the code's own manner, and shows", async ({
  playground,
  page,
}) => {
  await playground.run(`${BOX}\nlocal ink = cc.c4f(0.25, 0, 1, 0.5)`);
  await playground.expectScene();
  await playground.pause();
  const picker = page.locator("input[type=color]");
  await page.locator(".cm-swatch").nth(1).click();
  await expect(picker).toHaveValue("#00ff00");
  await picker.fill("#ff0000");
  await expect(playground.editor).toContainText(
    "box = display.newColorLayer(cc.c4b(255,0,0, 255))",
  );
  await playground.expectColour(140, 340, RED);

  await playground.clickCode("ink");
  await page.keyboard.press("Alt+Enter");
  await expect(picker).toHaveValue("#4000ff");
  await picker.fill("#4033ff");
  await expect(playground.editor).toContainText("cc.c4f(0.25, 0.2, 1, 0.5)");
});
