// Games that bring their own copy of the framework, and files that are no part of a game.

import { audit } from "../support/audit.ts";
import { folder, moonlens } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";
import { reloadWhenStored } from "../support/storage.ts";

const OWN_CLASS = `
function class(name, parent)
  local Class = setmetatable({ __cname = name }, { __index = parent })
  Class.__index = Class
  function Class.new() return setmetatable({}, Class) end
  return Class
end
isOwn = true`;

const MAIN = `require("framework.init")
local Animal = class("Animal")
function Animal:speak() print(isOwn and "own" or "ours") end
local dog = class("Dog", Animal).new()
dog:speak()`;

test("what is left out is listed at the opening and at an export", async ({ playground, page }) => {
  const repository = folder({
    "NOTES.md": "",
    "game/src/main.lua": 'print("ran")',
    "game/frameworks/a.cpp": "",
    "game/frameworks/b.cpp": "",
  });
  await playground.chooseFiles("Open a folder…", repository);
  await expect(page.getByText("Left out: game/NOTES.md, frameworks/.")).toBeVisible();
  await playground.button("See why").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "game/NOTES.md 1 file",
    "frameworks/ 2 files",
  ]);
  await audit(page, "what was left out");

  await expect(playground.console).toHaveText("ran");
  await reloadWhenStored(page);
  await expect(playground.console).toHaveText("ran");
  await playground.exportZip();
  await expect(page.getByText(/It lacks .*frameworks\//)).toBeVisible();
});

test("a game's own class() runs, is stepped over, and is exported", async ({ playground }) => {
  const game = folder({ "src/main.lua": MAIN, "src/framework/init.lua": OWN_CLASS });
  await playground.chooseFiles("Open a folder…", game);
  await expect(playground.console).toHaveText("own");
  expect(moonlens("run", await playground.exportZip()).stdout).toBe("own\n");

  await playground.button("Next lookup").click();
  await expect.poll(() => playground.marked()).toBe("dog:speak");
  await playground.button("Step").click();
  await playground.button("Step").click();
  await expect(playground.hops).toContainText([/Dog/, /Dog/, /Animal/]);
});

test("an error in a bundled framework offers ours, as a setting", async ({ playground, page }) => {
  const game = folder({ "src/main.lua": MAIN, "src/framework/init.lua": "undefined()" });
  await playground.chooseFiles("Open a folder…", game);
  await playground.button("Use Moonlens’s framework").click();
  await expect(playground.console).toHaveText("ours");
  await reloadWhenStored(page);
  await expect(playground.console).toHaveText("ours");

  await playground.choose("Settings…");
  await page.getByRole("combobox", { name: "Framework" }).selectOption("project");
  await playground.button("Save").click();
  await expect(playground.console).toContainText("attempt to call global 'undefined'");
});
