// A link's program is a stranger's: wherever the page shows its text, markup stays text.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { linkTo } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";

/** Short, so that no pane cuts it, and of an element that the page never has. */
const MARKUP = "<q>&lt;";

const PROGRAM = `local M = "${MARKUP}"
local Base = class(M)
Base[M] = M
local hero = class("Hero", Base).new()
print(hero[M])
local Box = class(M .. "box", function() return cc.Node:create() end)
local scene = display.newScene(M)
Box.new():addTo(scene):setName(M)
cc.Label:createWithSystemFont(M, "Arial", 24):addTo(scene)
display.newSprite(M .. ".png"):addTo(scene)
display.replaceScene(scene)
require(M)`;

/** Fails once the scene is up, with a hint that repeats the name. */
const MODULE = `local scheduler = require("framework.scheduler")
scheduler.performWithDelayGlobal(function() require("${MARKUP}absent") end, 0.1)`;

const FILES = { "main.lua": PROGRAM, [`${MARKUP}.lua`]: MODULE };

/** Notes any such element, however briefly it is in the document. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    new MutationObserver(() => {
      window.sawMarkup ||= document.querySelector("q") !== null;
    }).observe(document, { childList: true, subtree: true });
  }),
);

async function expectText(place: Locator, text = MARKUP) {
  await expect(place).toContainText(text);
  expect(await place.page().evaluate(() => window.sawMarkup)).toBe(false);
}

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

test("in the console, the editor and the names of files", async ({ playground, page, site }) => {
  await page.goto(linkTo(site, FILES));
  await expectText(playground.console.locator("> p").first());
  await expectText(playground.console.locator("[data-kind=warning]").first(), `${MARKUP}.png`);
  await expectText(playground.console.locator("[data-kind=error]").first(), `${MARKUP}absent`);
  await expectText(playground.console.locator("[data-kind=hint]").first());
  await expectText(playground.editor);

  await playground.tab(`${MARKUP}.lua`).click();
  await playground.editor.locator(".cm-lintRange-error").first().hover();
  await expectText(page.locator(".cm-diagnostic").first());
  await playground.button("Files").click();
  await expectText(page.locator(".file-tree"));
  await playground.button("Delete file").click();
  await expectText(page.locator(".notice"));
});

test("in every pane of the lens, and in the saved diagram", async ({ playground, page, site }) => {
  await page.goto(linkTo(site, { ...FILES, [`${MARKUP}.lua`]: 'print("built")' }));
  await expect(playground.console).toContainText("built");

  await playground.tab("Nodes").click();
  const tree = page.getByRole("list", { name: "Node tree" });
  await expectText(tree, `${MARKUP}box`);
  await expectText(tree.getByRole("button", { name: /Label/ }));
  await tree.getByRole("button", { name: /box/ }).click();
  await expectText(region(page, "Details"));
  await expectText(page.locator(".stage-screen"), `${MARKUP}box`);
  await playground.tab("Lifecycle").click();
  await expectText(region(page, "Lifecycle"), `${MARKUP}box`);

  await playground.tab("Lookup").click();
  await playground.step("Go to the start");
  await playground.stepUntil("Next lookup", "hero[M]");
  await expectText(playground.lookup);
  await playground.tab("Calls").click();
  await expectText(region(page, "Calls"));
  await playground.tab("Objects").click();
  await expectText(region(page, "Objects"));

  const svg = readFileSync(await playground.download("SVG"), "utf8");
  expect(svg).toContain("&lt;q&gt;&amp;lt;");
  expect(svg).not.toContain("<q>");
});

test("in an embed", async ({ playground, page, site }) => {
  await page.goto(linkTo(`${site}embed.html`, FILES));
  await expectText(page.getByRole("combobox", { name: "Files" }));
  await playground.button("Run").click();
  await expectText(playground.console);
});

test("in an exercise, whose links out wait for a click", async ({ playground, page, host }) => {
  const task = [
    "# <q>title",
    "<q>html</q> `<q>code`",
    `![picture](${host.url}seen.png) [script](javascript:alert(1)) <${host.url}> [out](${host.url})`,
    '```"><q>\n<q>fenced\n```',
  ];
  await playground.run(`print("${MARKUP}")`);
  await playground.button("Lessons").click();
  await playground.button("Make an exercise").click();
  await page.getByLabel("Task (Markdown)").fill(task.join("\n\n"));
  await playground.tab("Checks").click();
  await page
    .getByLabel("Checks (Lua)")
    .fill('return { { title = "<q>check", prints = "<q>wanted" } }');
  await playground.button("Copy the link").click();
  const exercise = await page.getByLabel("The exercise’s link").inputValue();

  await page.goto("about:blank");
  await page.goto(exercise);
  const lesson = region(page, "Lesson");
  await playground.button("Check").click();
  for (const text of ["title", "html", "code", "fenced", "check", "wanted", "&lt;"]) {
    await expectText(lesson, `<q>${text}`);
  }
  await expect(lesson.locator(".markdown img")).toHaveCount(0);
  await expect(lesson.getByRole("link")).toHaveText(["picture", decodeURI(host.url), "out"]);
  expect(host.missed).toEqual([]);
  await lesson.getByRole("link", { name: "picture" }).click();
  await expect.poll(() => host.missed.join()).toContain("seen.png");
});
