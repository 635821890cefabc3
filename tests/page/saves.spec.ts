import { linkTo } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";
import { expectProjects, openProject, reloadWhenStored } from "../support/storage.ts";

/** Counts its runs twice over: in the user's defaults, and in a file. */
const COUNTER = `local defaults = cc.UserDefault:getInstance()
local runs = defaults:getIntegerForKey("runs") + 1
defaults:setIntegerForKey("runs", runs)
local path = cc.FileUtils:getInstance():getWritablePath() .. "tally.txt"
local file = io.open(path, "a") file:write("I") file:close()
print(runs .. " " .. io.open(path):read("*a"))`;

/** Lets the pause in typing start the run, so that there is exactly one. */
async function startCounter(playground: Playground) {
  await playground.type(COUNTER);
  await expect(playground.console).toHaveText("1 I");
}

test("saved data lasts through runs and reloads, and can be cleared", async ({
  playground,
  page,
}) => {
  await startCounter(playground);
  await playground.button("Run").click();
  await expect(playground.console).toHaveText("2 II");
  await reloadWhenStored(page);
  await expect(playground.console).toHaveText("3 III");
  await playground.choose("Clear the program’s saved data");
  await expect(playground.console).toHaveText("1 I");
  await playground.button("Undo").click();
  await expect(playground.console).toHaveText("4 IIII");
});

test("each project and each link has its own", async ({ playground, page, site }) => {
  const open = (source: string) => page.goto(linkTo(site, { "main.lua": source }));
  await startCounter(playground);
  await open(`${COUNTER} print("!")`);
  await expect(playground.console).toHaveText("1 I!");
  await reloadWhenStored(page);
  await expect(playground.console).toHaveText("2 II!");
  await open(`${COUNTER} print("?")`);
  await expect(playground.console).toHaveText("1 I?");
  await expectProjects(playground, ["Untitled"]);
  await openProject(playground, "Untitled");
  await expect(playground.console).toHaveText("2 II");
});

test("play saves up to the pause, and stepping on from there saves nothing", async ({
  playground,
}) => {
  await playground.type(`local defaults = cc.UserDefault:getInstance()
local frames = defaults:getIntegerForKey("frames")
if frames > 0 then return print("had " .. frames) end
cc.Director:getInstance():getScheduler():scheduleScriptFunc(function()
    frames = frames + 1
    defaults:setIntegerForKey("frames", frames)
    print(frames)
end, 0, false)`);
  const newest = async () => Number(await playground.console.locator("p").last().textContent());
  await expect.poll(newest).toBeGreaterThan(5);
  await playground.pause();
  const played = await newest();
  while ((await newest()) < played + 2) await playground.step("Step");
  await playground.button("Run").click();
  await expect(playground.console).toHaveText(`had ${played}`);
});
