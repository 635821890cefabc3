import { audit } from "../support/audit.ts";
import { linkTo } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";

const RED = [255, 0, 0];
const BLACK = [0, 0, 0];

/** `box()` is 80 points square, about its position. */
const program = (body: string) => `local scene = display.newScene()
local function box()
    local it = cc.LayerColor:create(cc.c4b(255, 0, 0, 255), 80, 80)
    it:ignoreAnchorPointForPosition(false)
    return it:addTo(scene)
end
${body}
return scene`;

async function open(playground: Playground, body: string) {
  await playground.run(program(body));
  await playground.expectScene();
  await playground.tab("Nodes").click();
}

const mover = ({ page }: Playground) =>
  page.getByRole("button", { name: /^Move the selected node/ });

/** What takes the pointer from the program is fetched when it is first wanted. */
async function beginMoving(playground: Playground) {
  await playground.button("Move").click();
  await expect(mover(playground)).toBeFocused();
}

/** Scene points are smaller than the screen's pixels, so the drag is aimed in fractions of those. */
async function drag(playground: Playground, [x, y]: number[], [byX, byY]: number[]) {
  const { mouse } = playground.page;
  const [from, to] = [await playground.locate(x, y), await playground.locate(x + byX, y + byY)];
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 4 });
  await mouse.up();
}

const told = (playground: Playground) => playground.page.locator(".notice");

test("a drag changes the code as one edit, which one Ctrl+Z takes back", async ({ playground }) => {
  await open(playground, "local y = 100\nbox():pos(display.cx + 40, y)");
  const frame = await playground.pause();
  await beginMoving(playground);
  await drag(playground, [520, 100], [-200, 300]);

  await expect(playground.editor).toContainText("local y = 400box():pos(display.cx - 160, y)");
  await expect(told(playground)).toContainText(
    "x: “+ 40” → “- 160” (main.lua:8). y: “100” → “400”",
  );
  await playground.button("Done").click();
  await playground.tab("Lookup").click();
  await playground.expectColour(300, 380, RED);
  await playground.expectColour(520, 100, BLACK);
  await expect(playground.status).toHaveText("Paused");
  expect(await playground.frame()).toBe(frame);

  await playground.editor.press("ControlOrMeta+z");
  await expect(playground.editor).toContainText("local y = 100box():pos(display.cx + 40, y)");
  await playground.expectColour(520, 100, RED);
});

test("the program hears a drag unless Move is on, even on the selected node", async ({
  playground,
}) => {
  const source = `local it = display.newSprite("panel.png"):pos(200, 200):addTo(scene)
it:setTouchEnabled(true)
it:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event) print(event.name) return true end)`;
  await open(playground, source);
  await beginMoving(playground);
  await drag(playground, [200, 200], [100, 0]);
  await expect(playground.editor).toContainText("pos(300, 200)");
  await playground.caughtUp();
  await playground.button("Move").click();
  await expect(playground.console).not.toContainText("began");

  await drag(playground, [300, 200], [100, 0]);
  await expect(playground.console).toContainText(/began.*ended/s);
  await expect(playground.editor).toContainText("pos(300, 200)");
});

test("the keyboard moves a node under a turned and scaled parent, again and again", async ({
  playground,
  page,
}) => {
  const source = `local holder = display.newNode():pos(480, 320):rotation(90):scale(2):addTo(scene)
local coin = display.newSprite("coin.png", -10, 0):addTo(holder)`;
  await open(playground, source);
  await page.getByRole("button", { name: /coin\.png/ }).press("Enter");
  await playground.button("Move").press("Enter");
  await expect(mover(playground)).toBeFocused();
  for (const key of ["Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  await expect(page.getByText("10 right, 30 down")).toBeAttached();
  await audit(page, "a move");
  await page.keyboard.press("Enter");
  await expect(playground.editor).toContainText('"coin.png", 5, 5)');

  for (const key of ["Shift+ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(playground.editor).toContainText('"coin.png", 5, 0)');
  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.editor).toContainText('"coin.png", 5, 5)');

  for (const key of ["ArrowUp", "Escape", "Enter", "Escape"]) await page.keyboard.press(key);
  await expect(playground.button("Move")).toBeFocused();
  await expect(playground.editor).toContainText('"coin.png", 5, 5)');
});

test("a shared literal moves all its nodes, and a value with none is traced", async ({
  playground,
}) => {
  await open(playground, "for i = 1, 3 do box():pos(i * 200, 100) end");
  await beginMoving(playground);
  await drag(playground, [400, 100], [50, 200]);
  await expect(playground.editor).toContainText("pos(i * 200, 300)");
  await expect(told(playground)).toContainText(
    /x: from “i \* 200” \(main.lua:7\).*2 other nodes change with it/,
  );
  await playground.button("Show the line").click();
  await expect(playground.editor).toBeFocused();
  await playground.expectSelection("i * 200");
});

test("an edit reaches literals in two files, and Undo takes back both", async ({
  playground,
  page,
  site,
}) => {
  const files = {
    "main.lua": program('box():pos(require("layout").left, 100)'),
    "layout.lua": "\uFEFF-- 布局\r\nreturn { left = 200 }\r\n",
  };
  await page.goto(linkTo(site, files));
  await playground.expectColour(200, 100, RED);
  await playground.tab("Nodes").click();
  await beginMoving(playground);
  await drag(playground, [200, 100], [100, 200]);
  await expect(playground.editor).toContainText("return { left = 300 }");
  await playground.tab("main.lua").click();
  await expect(playground.editor).toContainText(".left, 300)");
  await playground.button("Undo").click();
  await playground.tab("main.lua").click();
  await expect(playground.editor).toContainText(".left, 100)");
  await playground.tab("layout.lua").click();
  await expect(playground.editor).toContainText("return { left = 200 }");
});

test("Details links each property to its line, and edits it in the code", async ({
  playground,
  page,
}) => {
  const source = `local title = display.newTTFLabel({ text = "Hi" }):addTo(scene)
title:setName("heading")
title:pos(480, 320)
title:setScale(1)`;
  await open(playground, source);
  const row = page.getByRole("button", { name: /^cc\.Label/ });
  await expect(row).toHaveText(/title.*heading.*“Hi”.*main\.lua:7/);
  await row.click();
  const details = page.getByRole("region", { name: "Details" });
  await expect(details).toContainText(/position480, 320main\.lua:9.*scale1main\.lua:10rotation0°z/);

  await playground.button("Edit scale").click();
  await audit(page, "a property's form");
  await page.keyboard.type("2.5\n");
  await expect(playground.editor).toContainText("title:setScale(2.5)");
  await expect(details).toContainText("scale2.5");

  await playground.button("Edit text").click();
  await page.keyboard.type('say "hi"\n');
  await expect(playground.editor).toContainText(String.raw`text = "say \"hi\""`);
  await expect(details).toContainText('textsay "hi"');

  await playground.button("Edit rotation").click();
  await page.keyboard.type("45\n");
  await expect(told(playground)).toContainText("rotation: no line has set it since");
  await details.getByRole("link", { name: "main.lua:9" }).click();
  await playground.expectSelection("title:pos(480, 320)");
});

test("the cursor's line has its nodes outlined, while the editor has the focus", async ({
  playground,
  page,
}) => {
  await playground.run(program("for i = 1, 3 do box():pos(i * 200, 100) end\nbox():pos(9, 9)"));
  await playground.expectScene();
  const outlines = page.getByRole("img", { name: /^Outlines/ });
  await playground.clickCode("for i");
  await expect(outlines).toHaveAccessibleName("Outlines of the 3 nodes that line 7 made");
  const [drawn, corner] = [
    await outlines.locator("polygon").first().boundingBox(),
    await playground.locate(160, 140),
  ];
  expect(Math.hypot(drawn.x - corner.x, drawn.y - corner.y)).toBeLessThan(4);
  await page.keyboard.press("ArrowDown");
  await expect(outlines.locator("polygon")).toHaveCount(1);
  await page.keyboard.press("ArrowDown");
  await expect(outlines).toBeHidden();
  await playground.clickCode("local it");
  await expect(outlines.locator("polygon")).toHaveCount(4);
  await playground.stage.focus();
  await expect(outlines).toBeHidden();
});
