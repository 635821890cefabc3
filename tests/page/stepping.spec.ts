import { expect, test } from "../support/playground.ts";
import { BLUE, filledScene, INHERITANCE, RED } from "../support/programs.ts";

test("the opening example has a lookup ready to step", async ({ playground }) => {
  await playground.step("Next lookup");
  expect(await playground.marked()).toContain("hero:greet");
  await expect(playground.hops).toHaveCount(1);
});

test("Step goes a hop at a time, and Step back undoes one", async ({ playground }) => {
  await playground.run(INHERITANCE);
  await playground.step("Step");
  expect(await playground.marked()).toContain('class("Actor")');

  await playground.stepUntil("Next lookup", "hero:attack");
  await expect(playground.hops).toHaveText([/Hero #\d+.*Miss/]);
  await playground.step("Step");
  await playground.step("Step");
  await expect(playground.hops).toHaveText([
    /Miss.*metatable.*Hero.*__index Hero$/,
    /^Hero.*Miss.*Hero’s metatable.*__index Actor$/,
    /^Actor.*Found/,
  ]);
  await playground.step("Step back");
  await expect(playground.hops).toHaveCount(2);
});

test("writes, __index functions and misses all show", async ({ playground }) => {
  await playground.run(`local store = {}
local proxy = setmetatable({}, { __newindex = store, __index = function() return 7 end })
local child = setmetatable({}, { __index = { hp = 10 } })
proxy.a = 1
local b = proxy.b
child.hp = 5
local c = child.nothing`);
  for (const [expression, hops] of [
    ["proxy.a", [/Miss.*__newindex store/, /Written/]],
    ["proxy.b", [/Miss.*__index function/, /Called/]],
    ["child.hp", [/Written.*no __newindex/]],
    ["child.nothing", [/Miss.*__index/, /Miss.*no metatable/]],
  ] as const) {
    await playground.stepUntil("Next lookup", expression);
    while ((await playground.hops.count()) < hops.length) await playground.step("Step");
    await expect(playground.hops).toHaveText(hops);
  }
});

test("a lookup on a node goes from its peer through native classes", async ({ playground }) => {
  await playground.run(`local sprite = cc.Sprite:create()
sprite.mine = true
local tag = sprite:getTag()`);
  await playground.stepUntil("Next lookup", "sprite:getTag");
  await playground.step("Step");
  await playground.step("Step");
  await expect(playground.hops).toHaveText([/peer.*mine/, /cc\.Sprite.*Miss/, /cc\.Node.*Found/]);
});

test("Step back takes the canvas and the console back too", async ({ playground }) => {
  await playground.run(
    filledScene(
      RED,
      `local cover = cc.LayerColor:create(cc.c4b(255, 0, 0, 255)):addTo(scene)
scene:performWithDelay(function()
    local colour = cc.c3b(0, 0, 255)
    cover:setColor(colour)
    print("painted")
    local done = true
end, 0.1)`,
    ),
  );
  await playground.stepUntil("Step", "local done");
  await playground.expectColour(480, 320, BLUE);
  await expect(playground.console).toHaveText("painted");
  await playground.stepUntil("Step back", "local colour");
  await playground.expectColour(480, 320, RED);
  await expect(playground.console).toHaveText("");

  await playground.button("Play").click();
  await playground.expectColour(480, 320, BLUE);
  await expect(playground.console).toHaveText("painted");
});

// A test cannot reach into a worker in Firefox.
test("Pause holds the scene, and Play goes on", { tag: "@chromium" }, async ({
  playground,
  page,
}) => {
  await playground.run(filledScene(RED, "print(math.random(1e9), os.time())"));
  await playground.expectScene();
  await playground.pause();
  const frame = async () =>
    Number(await page.getByRole("slider", { name: "Timeline" }).inputValue());
  const [held, printed] = [await frame(), await playground.console.textContent()];
  // Play follows the worker's refreshes, and would report several times in so many.
  await page.workers()[0].evaluate(async () => {
    for (let refreshes = 0; refreshes < 20; refreshes++) await new Promise(requestAnimationFrame);
  });
  expect(await frame()).toBe(held);

  await playground.button("Play").click();
  await expect(playground.status).toHaveText("Playing");
  await expect.poll(frame).toBeGreaterThan(held);
  await expect(playground.console).toHaveText(printed);
});

test("framework code is stepped over unless the user asks", async ({ playground, page }) => {
  await playground.run(INHERITANCE);
  await playground.stepUntil("Step", "local hero");
  await expect(playground.fileTabs).toHaveCount(1);
  await page.getByRole("checkbox", { name: "Go into the framework" }).check();
  await playground.step("Step");
  await expect(page.getByText("is read-only")).toBeVisible();
  await expect.poll(() => playground.marked()).not.toBe("");
});

test("a step that is no lookup shows the variables", async ({ playground }) => {
  await playground.run("local lives = 3\nlives = lives - 1\nprint(lives)");
  await playground.stepUntil("Step", "print");
  await expect(playground.lookup.getByRole("term")).toHaveText("lives");
  await expect(playground.lookup.getByRole("definition")).toHaveText("2");
  await expect(playground.hops).toHaveCount(0);
});
