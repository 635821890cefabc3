import { audit } from "../support/audit.ts";
import { linkTo } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";
import { GREEN, png, RED } from "../support/programs.ts";

const SHEET = `<plist><dict><key>frames</key><dict><key>run1.png</key><dict>
<key>frame</key><string>{{2,2},{10,20}}</string><key>rotated</key><true/>
<key>sourceSize</key><string>{10,20}</string></dict></dict>
<key>metadata</key><dict><key>format</key><integer>2</integer></dict></dict></plist>`;

const GAME = {
  "src/main.lua": `local Hero = require("app.views.Hero")
local scheduler = require("framework.scheduler")
local lost = pcall(require, "app.Lost")
local hero = Hero.new() -- hero
do local hero = "hero" end
hero:jump()
print("ready")
`,
  "src/app/views/Hero.lua": `local Level = import("..Level")
local Hero = class("Hero")

function Hero:jump() end
return Hero`,
  "src/app/Level.lua": "-- a jump\nreturn { start = function(hero) hero:jump() end }",
  "res/art/block.png": png(200, 100, GREEN),
  "res/sheet.png": png(32, 16, RED),
  "res/sheet.plist": SHEET,
};

test.beforeEach(async ({ playground, page, site }) => {
  await page.goto(linkTo(site, GAME));
  await expect(playground.console).toContainText("ready");
});

const activeTab = ({ page }: Playground) =>
  page.getByRole("tablist", { name: "Open files" }).getByRole("tab", { selected: true });

test("a file, a function or a line is opened by a few letters", async ({ playground, page }) => {
  const options = page.getByRole("dialog").getByRole("option");
  await playground.button("Code tools").click();
  await playground.button("Go to file").click();
  await page.getByRole("combobox", { name: "Go to a file" }).fill("lvl");
  await expect(options).toHaveText([/^Level\.lua/]);
  await audit(page, "going to a file");
  await page.keyboard.press("Enter");
  await expect(activeTab(playground)).toHaveText("Level.lua");
  await expect(playground.editor).toBeFocused();

  await page.keyboard.press("ControlOrMeta+Shift+o");
  await expect(options).toHaveText([/^start/]);
  await page.keyboard.type("hero.ju");
  await expect(options).toHaveText([/^Hero:jump.*Hero\.lua:4$/]);
  await page.keyboard.press("Enter");
  await playground.expectSelection("Hero:jump");

  await page.keyboard.press("ControlOrMeta+p");
  await page.getByRole("combobox", { name: "Go to a file" }).fill("src/main.lua:6:");
  await page.keyboard.press("Enter");
  await expect(page.locator(".cm-activeLine")).toHaveText("hero:jump()");
});

test("references follow scopes, and pass over comments and strings", async ({
  playground,
  page,
}) => {
  const pane = page.getByRole("region", { name: "References" });
  await playground.clickCode("hero:jump");
  await page.keyboard.press("Shift+Alt+F12");
  await expect(pane).toContainText("The local hero: 2 matches in 1 file.");
  await audit(page, "references");

  await playground.clickCode("jump()");
  await page.mouse.move(0, 0);
  await playground.button("Code tools").click();
  await playground.button("Find references").click();
  await expect(pane).toContainText("Any table’s jump: 3 matches in 3 files.");
  // The list outlasts an edit above its places.
  await playground.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("-- 新的一行\n");
  await pane.getByTitle("src/main.lua:6").click();
  await playground.expectSelection("jump");

  await playground.clickCode("ready");
  await page.keyboard.press("Shift+Alt+F12");
  await expect(pane).toContainText("Put the cursor on the name");
});

test("F12 on a module's name opens what it loads, or says why not", async ({
  playground,
  page,
}) => {
  for (const [code, file] of [
    ["views.Hero", "Hero.lua"],
    ["..Level", "Level.lua"],
  ]) {
    await playground.clickCode(code);
    await page.keyboard.press("F12");
    await expect(activeTab(playground)).toHaveText(file);
  }
  await playground.tab("main.lua").click();
  await playground.clickCode("app.Lost");
  await page.keyboard.press("F12");
  await expect(page.locator(".cm-remark")).toHaveText(
    "There is no app.Lost under the search paths.",
  );
  await playground.clickCode("framework.scheduler");
  await page.mouse.move(0, 0);
  await playground.button("Code tools").click();
  await playground.button("Go to definition").click();
  await expect(activeTab(playground)).toHaveText("scheduler.lua");
});

test("a string is offered modules or images, and an image is shown", async ({
  playground,
  page,
}) => {
  const chosen = page.getByRole("listbox").getByRole("option", { selected: true });
  const line = page.locator(".cm-activeLine");
  const colourOf = (name: string) =>
    page.getByRole("img", { name, exact: true }).evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas
        .getContext("2d")
        .getImageData(canvas.width - 1, canvas.height - 1, 1, 1);
      return [...data.slice(0, 3)];
    });
  const typeLine = async (code: string) => {
    await page.keyboard.press("Shift+Home");
    await page.keyboard.type(code);
  };
  await playground.editor.press("ControlOrMeta+End");
  await expect(playground.editor).toHaveAttribute("aria-autocomplete", "list");

  await typeLine('require("app.Le');
  await expect(chosen).toHaveText("app.Level");
  await page.keyboard.press("Enter");
  await expect(line).toHaveText('require("app.Level');

  await typeLine('display.newSprite("blo');
  await expect(chosen).toHaveText("art/block.png");
  await expect(page.getByRole("figure")).toHaveText("200 × 100");
  expect(await colourOf("art/block.png")).toEqual(GREEN);

  await typeLine('display.newSprite("#');
  await expect(chosen).toContainText("#run1.png");
  await expect(page.getByRole("figure")).toHaveText("10 × 20");
  // Unless it is turned upright, this corner lies beyond the sheet.
  expect(await colourOf("#run1.png")).toEqual(RED);

  await typeLine('cc.Sprite:create("old.png")');
  for (const _ of 'old.png")') await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("moo");
  await expect(chosen).toHaveText("moon.pngbuilt in");
  await expect(page.getByRole("figure")).toHaveText("128 × 128");
  await page.keyboard.press("Tab");
  await expect(line).toHaveText('cc.Sprite:create("moon.png")');
});
