import { audit } from "../support/audit.ts";
import { expect, test } from "../support/playground.ts";
import { RED } from "../support/programs.ts";

/** The scene keeps the stage in view, so the lens has only its usual room. */
const FOUR_CARDS = `local Actor = class("Actor")
function Actor:greet() end
local Knight = class("Knight", class("Hero", Actor))
local knight = Knight.new()
knight.name, knight.hp, knight.sword, knight.shield = "Luna", 10, true, true
local scene = display.newScene()
knight:greet()
return scene`;

const PARENTS = `local Flyer, Swimmer = {}, { swim = true }
local parents = { Flyer, Swimmer }
local duck = setmetatable({}, { __index = function(_, key)
    for _, parent in ipairs(parents) do
        local value = parent[key]
        if value then return value end
    end
end })
local swim = duck.swim`;

test("before any step there is a lookup from the run, and a way into it", async ({
  playground,
  page,
}) => {
  await expect(playground.lookup).toContainText(/hero:greet\s*gives\s*a function/);
  await expect(playground.lookup.getByRole("listitem")).toHaveText([/Hero #1/, /Hero/, /Actor/]);
  await playground.button("Step through it").press("Enter");
  await expect(playground.hops).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(playground.hops).toHaveCount(2);
  await playground.run(PARENTS);
  await expect(playground.lookup).toContainText(/In this run,\s*duck.swim/);
});

test("four cards and the sentence fit a small laptop", async ({ playground, page }) => {
  await playground.run(FOUR_CARDS);
  await playground.stepUntil("Next lookup", "knight:greet");
  for (const hops of [2, 3, 4]) {
    await playground.step("Step");
    await expect(playground.hops).toHaveCount(hops);
    for (const [width, height] of [
      [1366, 660],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(playground.stage).toBeVisible();
      const overflow = () =>
        page
          .locator(".lookup-body")
          .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
      await expect.poll(overflow).toEqual([0, 0]);
    }
  }
  await expect(playground.lookup.getByText("“greet” is in Actor")).toBeInViewport({ ratio: 1 });
});

test("an __index function shows the parents that it tries", async ({ playground, page }) => {
  await playground.run(PARENTS);
  await playground.stepUntil("Next lookup", "duck.swim");
  await playground.stepUntil("Step", "return value");
  await expect(playground.hops.last().getByRole("listitem")).toHaveText([
    /parent\[key\].*Flyer Miss/,
    /parent\[key\].*Swimmer Found/,
  ]);
  await expect(playground.hops.last()).toContainText("parents upvalue");
  await expect(page.locator("[aria-live]", { hasText: "found “swim” in Swimmer" })).toHaveCount(1);
  await audit(page, "the inside of a function");
});

test("the stage shows the scene being built, and gives way until there is one", async ({
  playground,
  page,
}) => {
  await playground.run(`local scene = display.newScene()
local layer = cc.LayerColor:create(cc.c4b(255, 0, 0, 255))
scene:addChild(layer)
return scene`);
  await playground.step("Step");
  await expect(playground.stage).toBeHidden();
  await playground.stepUntil("Next lookup", "scene:addChild");
  await expect(page.getByText("no parent yet")).toBeVisible();
  await playground.expectColour(480, 320, [102, 0, 0]);
  await playground.stepUntil("Step", "return scene");
  await expect(page.getByText("This scene is not on stage yet.", { exact: true })).toBeVisible();
  await playground.expectColour(480, 320, RED);
  await playground.button("Play").click();
  await expect(page.getByText("not on stage yet")).toBeHidden();
});

test("closures show their upvalues, and who shares them", async ({ playground, page }) => {
  await playground.run(`local count = 0
local function read() return count end
local function add()
    local one = 1
    count = count + one
end
add()`);
  await playground.stepUntil("Step", "count = count");
  await expect(playground.lookup).toContainText(/count upvalue\s*0 shared with read/);
  await playground.tab("Objects").click();
  await expect(page.getByRole("group", { name: "read, closure" })).toContainText("shared with add");
  await audit(page, "closures");
});

test("a file that is marked as a library is stepped over", async ({ playground }) => {
  await playground.type('local box = require("boxes")\nlocal size = box.size');
  await playground.button("New file").click();
  await playground.nameFile("boxes");
  await playground.run(`local box = setmetatable({}, { __index = { size = 1 } })
local inside = box.size
return box`);
  await playground.step("Next lookup");
  await expect(playground.lookup).toContainText("boxes.lua:2");

  const toggle = playground.button("Step over this file, as a library");
  await toggle.click();
  await expect(toggle).toHaveAttribute("aria-pressed", "true");
  await expect(playground.editor).toContainText("-- moonlens: library");
  await playground.step("Next lookup");
  await expect(playground.lookup).toContainText("main.lua:2");
});

test("a long route folds its middle, and so shows where it ends", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1366, height: 660 });
  await playground.run(`local Kind = class("Root")
function Kind:greet() end
for level = 1, 5 do Kind = class("Level" .. level, Kind) end
local last = Kind.new()
last:greet()`);
  const cards = playground.lookup.getByRole("listitem");
  await expect(cards).toHaveText([
    /Level5 #1/,
    /4 more places\s*Level5 → Level4/,
    /Level1/,
    /Root/,
  ]);
  await expect(cards.last()).toBeInViewport({ ratio: 1 });
  await audit(page, "a folded route");
  await playground.button("4 more places").click();
  await expect(cards).toHaveCount(7);
});

test("a long key that a card lacks wraps between its words", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1366, height: 660 });
  await playground.run("local sprite = cc.Sprite:create()\nlocal find = sprite.enumerateChildren");
  await playground.stepUntil("Next lookup", "sprite.enumerateChildren");
  const absent = page.locator(".hop-absent").first();
  await expect(absent).toHaveText("no “enumerateChildren”");
  const linesOfWords = () =>
    absent.evaluate((element) => {
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      return ["enumerate", "Children"].map((word) => {
        const text = texts.find(({ data }) => data.includes(word));
        const range = new Range();
        range.setStart(text, text.data.indexOf(word));
        range.setEnd(text, text.data.indexOf(word) + word.length);
        return range.getClientRects().length;
      });
    });
  await expect.poll(linesOfWords).toEqual([1, 1]);
});
