import { expect, test } from "../support/playground.ts";

test("an error is underlined, and its traceback's lines are links", async ({
  playground,
  page,
}) => {
  await playground.run(`local Hero = class("Hero")
function Hero:ctor()
    self.bag.coins = 1
end
Hero.new()`);
  await expect(playground.console).toContainText(
    "main.lua:3: attempt to index field 'bag' (a nil value)",
  );
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("self");

  await playground.console.getByRole("link", { name: "main.lua:5" }).click();
  await expect(page.locator(".cm-activeLine")).toHaveText("Hero.new()");

  await playground.console.getByRole("link", { name: "framework/" }).first().click();
  await expect(page.locator(".cm-activeLine")).toContainText("ctor");
  await page.keyboard.type("typed");
  await expect(playground.editor).not.toContainText("typed");
  await expect(page.getByText("is read-only")).toBeVisible();
});

test("what a program prints stays text", async ({ playground }) => {
  await playground.run('print("<b>bold</b>") error("<img src=x>")');
  await expect(playground.console).toContainText(/<b>bold<\/b>.*<img src=x>/s);
  await expect(playground.console.locator("b, img")).toHaveCount(0);
});

test("a missing image is a warning, and the program goes on", async ({ playground }) => {
  await playground.run('display.newSprite("nowhere.png") print("went on")');
  await expect(playground.console).toContainText(/nowhere\.png.*went on/s);
  await expect(playground.console.getByRole("img", { name: "Warning" })).toBeVisible();
});

test("an API that we lack is reported with its place", async ({ playground, page }) => {
  await playground.run("\npcall(function() cc.Sprite3D:create() end)");
  const report = page.getByRole("group").filter({ hasText: "not supported in Moonlens" });
  await expect(report.getByRole("listitem")).toHaveText(/cc\.Sprite3D.* main\.lua:2/);
});

test("errors that repeat fold with a count, but not across a printed line", async ({
  playground,
}) => {
  await playground.run(`local frames = 0
local function failFor(count, message)
    return function() if frames <= count then error(message, 0) end end
end
local scheduler = require("framework.scheduler")
-- The newest timer goes first.
scheduler.scheduleUpdateGlobal(failFor(8, "two"))
scheduler.scheduleUpdateGlobal(failFor(3, "one"))
scheduler.scheduleUpdateGlobal(function()
    frames = frames + 1
    if frames == 4 then print("between") end
end)`);
  await expect(playground.console.locator("> *")).toHaveText([
    /^one.*3 times$/,
    /^two.*3 times$/,
    "between",
    /^two.*5 times$/,
  ]);
});

test("on a small laptop, a hint leaves its error in sight", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1366, height: 660 });
  await playground.run(`local Hero = class("Hero")
function Hero:greet() return self.name end
local hero = Hero.new()
print(hero.greet())`);
  await expect(playground.button("Write hero:greet")).toBeVisible();
  await expect(playground.button("Lesson: The dot and the colon")).toBeVisible();
  for (const words of ["greet is a method", "attempt to index local 'self'"]) {
    await expect(playground.console.getByText(words)).toBeInViewport({ ratio: 1 });
  }
});
