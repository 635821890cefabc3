import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { expect, test } from "../support/playground.ts";

const BOX = `local Box = class("Box")
function Box:ctor(width)
    self.width = width
end
local box = Box.new()
print(box.width * 2)`;

const answerOf = (page: Page) => page.getByRole("region", { name: "Where the value came from" });

test("an error leads back to its source, and each step to its moment", async ({
  playground,
  page,
}) => {
  await playground.run(BOX);
  await playground.console.getByRole("button", { name: "Why?" }).click();
  const answer = answerOf(page);
  await expect(answer.getByRole("listitem")).toHaveText([
    "box.width * 2 fails because it does arithmetic on nil. main.lua:6",
    "box.width gives nil. main.lua:6",
    "self.width is set to nil. main.lua:3",
    "The parameter width receives nil. main.lua:2",
    /in library code/,
    "Box.new() leaves out the argument width, so it is nil. main.lua:5",
  ]);
  await audit(page, "an origin");

  const write = answer.getByRole("button", { name: "is set to" });
  await write.click();
  await expect(write).toHaveAttribute("aria-current", "step");
  await expect.poll(() => playground.marked()).toBe("self.width");
  await expect(playground.console).not.toContainText("attempt to");

  await answer.getByRole("button", { name: "in library code" }).click();
  await answer.getByRole("button", { name: "passes nil" }).first().click();
  // The framework has just worked out the arguments of its call.
  await expect.poll(() => playground.marked()).toBe("...");

  await playground.run("print('mended')");
  await expect(answer).toBeHidden();
});

test("it works by keyboard, and gives the focus back", async ({ playground, page }) => {
  await playground.run(BOX);
  const why = playground.console.getByRole("button", { name: "Why?" });
  await why.press("Enter");
  const answer = answerOf(page);
  await expect(answer.getByRole("heading")).toBeFocused();
  await expect(answer.getByRole("status")).toContainText("from the use back to the source");
  for (const key of ["Tab", "Tab", "End"]) await page.keyboard.press(key);
  await expect(answer.getByRole("button", { name: "leaves out" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(answer).toBeHidden();
  await expect(why).toBeFocused();
});

test("a variable has an origin, and an error of the program's own has none", async ({
  playground,
  page,
}) => {
  await playground.run('local base = 20\nlocal hp = base\nerror("mine")');
  await expect(playground.console).toContainText("mine");
  await expect(playground.console.getByRole("button", { name: "Why?" })).toHaveCount(0);
  await playground.console.getByText("main.lua:3: mine").click();
  await page.getByRole("tab", { name: "Calls" }).click();
  await page.getByRole("button", { name: "Trace the value of hp" }).click();
  await expect(answerOf(page).getByRole("listitem")).toHaveText([
    "hp is 20. main.lua:3",
    "hp gets 20 from base. main.lua:2",
    "base is set to 20. main.lua:1",
  ]);
});

test("a long search shows its progress, and can be stopped", async ({ playground, page }) => {
  await playground.run(`local value
for _ = 1, 5e6 do
    local copy = value
    value = copy
end
value()`);
  await playground.console.getByRole("button", { name: "Why?" }).click();
  const answer = answerOf(page);
  await expect(answer.getByRole("progressbar")).toBeVisible();
  await expect(answer).toContainText("copy gets nil from value");
  await answer.getByRole("button", { name: "Stop searching" }).click();
  await expect(answer.getByRole("status")).toHaveText("Stopped before the source was found.");
  await expect(answer.getByRole("progressbar")).toBeHidden();
  await expect(answer).toContainText("copy gets nil from value");
});

test("a field that has been pressed offers its origin", async ({ playground, page }) => {
  await playground.run(`local Box = class("Box")
function Box:ctor(width) self.width = width end
box = Box.new(12)`);
  await page.getByRole("tab", { name: "Objects" }).click();
  await page.getByRole("button", { name: "width = 12" }).click();
  await page.getByRole("button", { name: "Trace the value of width" }).click();
  await expect(answerOf(page).getByRole("listitem").last()).toHaveText(
    "Box.new(12) passes 12 as width. main.lua:3",
  );
});

test("the answer to a question has an origin, backticks and all", async ({ playground, page }) => {
  await playground.run('local key = "a`b"\nhero = { name = key }');
  await page.getByRole("searchbox").fill("hero.name");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Trace the value of hero.name" }).click();
  await expect(answerOf(page).getByRole("listitem").last().locator("code")).toHaveText([
    "key",
    '"a`b"',
  ]);
});

test("an upvalue on a closure's card has an origin", async ({ playground, page }) => {
  await playground.run(`local function counter(start)
    return function() start = start + 1 end
end
clock = { tick = counter(5) }
clock.tick()`);
  await page.getByRole("tab", { name: "Objects" }).click();
  await page.getByRole("button", { name: "start = 6" }).click();
  await expect(answerOf(page).getByRole("listitem").last()).toContainText("start + 1");
});
