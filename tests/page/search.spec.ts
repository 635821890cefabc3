import { audit } from "../support/audit.ts";
import { folder, linkTo, moonlens } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";

const FILES = {
  "main.lua": 'local Hero = require("Hero")\nlocal hp = Hero.hp\nprint("ready", hp)',
  "Hero.lua": "\uFEFFlocal Hero = { hp = 3, maxHp = 9 }\r\n-- hp 😀 HP\nreturn Hero\r\n",
  // "-- 中文 hp", and then 攈, whose second byte is an `h`.
  "old.lua": Buffer.from("2d2d20d6d0cec4206870209468700d0a", "hex"),
  "About.txt": "hp is health",
};

async function open(playground: Playground, site: string, files: object = FILES) {
  await playground.page.goto(linkTo(site, files));
  await expect(playground.console).toContainText("ready");
}

const pane = ({ page }: Playground) => page.getByRole("region", { name: "Search" });
const field = (playground: Playground, name: string) =>
  pane(playground).getByRole("textbox", { name, exact: true });

/** A link holds every byte of every file, so two are equal only if the projects are. */
const exported = async (playground: Playground) =>
  moonlens("link", await playground.exportZip()).stdout;
const linked = (files: object) => moonlens("link", folder(files)).stdout;

test("the options narrow a search, and a match opens at its place", async ({
  playground,
  page,
  site,
}) => {
  await open(playground, site);
  await playground.button("Code tools").click();
  await playground.button("Search in all files").click();
  await expect(field(playground, "Search")).toBeFocused();
  await page.keyboard.type("hp");
  await expect(pane(playground)).toContainText("10 matches in 4 files.");
  await playground.button("Whole word").click();
  await expect(pane(playground)).toContainText("9 matches in 4 files.");
  await playground.button("Match case").click();
  await expect(pane(playground)).toContainText("8 matches in 4 files.");
  await audit(page, "a search");

  await playground.button("Regular expression").click();
  await field(playground, "Search").fill("H(P");
  await expect(pane(playground)).toContainText("That is not a regular expression");
  await field(playground, "Search").fill("H[P]$");
  await expect(pane(playground)).toContainText("1 match in 1 file.");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(playground.editor).toBeFocused();
  await playground.expectSelection("HP");

  await page.keyboard.type("gone");
  await expect(pane(playground)).toContainText("No matches.");
  await page.keyboard.press("ControlOrMeta+Shift+f");
  await page.keyboard.press("Escape");
  await expect(pane(playground)).toBeHidden();
  await expect(playground.editor).toBeFocused();
});

test("replacing changes no other byte, and can be undone", async ({ playground, page, site }) => {
  await open(playground, site);
  await page.keyboard.press("ControlOrMeta+Shift+h");
  await field(playground, "Search").fill("\\b(h)p\\b");
  await playground.button("Regular expression").click();
  await playground.button("Match case").click();
  await field(playground, "Replace with").fill("$1ealth");
  await field(playground, "In paths that contain").fill(".lua");
  await expect(pane(playground).locator("ins").first()).toHaveText("health");
  await playground.button("Replace all").click();
  await expect(pane(playground)).toContainText("Replaced 6 matches in 3 files. Left 1 match alone");
  await expect(playground.editor).toContainText("local health = Hero.health");

  expect(await exported(playground)).toBe(
    linked({
      ...FILES,
      "main.lua": FILES["main.lua"].replaceAll("hp", "health"),
      "Hero.lua": FILES["Hero.lua"].replaceAll("hp", "health"),
      "old.lua": Buffer.from("2d2d20d6d0cec4206865616c7468209468700d0a", "hex"),
    }),
  );

  await playground.button("Undo").click();
  await expect(playground.editor).toContainText("local hp = Hero.hp");
  expect(await exported(playground)).toBe(linked(FILES));
});

test("after an edit, Ctrl+Z takes a file's replacements back", async ({
  playground,
  page,
  site,
}) => {
  await open(playground, site);
  await page.keyboard.press("ControlOrMeta+Shift+h");
  await field(playground, "Search").fill("Hero.hp");
  await field(playground, "Replace with").fill("$& 7");
  await playground.button("Replace all").click();
  await expect(playground.editor).toContainText("local hp = $& 7");
  await playground.editor.press("ControlOrMeta+End");
  await page.keyboard.type(";");
  // It would lose that edit.
  await expect(playground.button("Undo")).toBeHidden();
  for (let times = 0; times < 2; times++) await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.editor).toContainText("local hp = Hero.hp");
});

test("a runaway expression leaves the page alive, and is given up", async ({
  playground,
  page,
  site,
}) => {
  await page.clock.install();
  await page.goto("about:blank");
  await open(playground, site, { "main.lua": `print("ready") -- ${"a".repeat(60)}!` });
  await page.keyboard.press("ControlOrMeta+Shift+f");
  await playground.button("Regular expression").click();
  const started = page.waitForEvent("worker");
  await field(playground, "Search").fill("(a+)+$");
  await started;
  await playground.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("print(12) ");
  await expect(playground.console).toContainText("12");
  await field(playground, "Search").fill("ready");
  await expect(pane(playground)).toContainText("1 match in 1 file.");

  await field(playground, "Search").fill("(a+)+$");
  await expect(async () => {
    await page.clock.fastForward(20_000);
    await expect(pane(playground)).toContainText("The search took too long", { timeout: 500 });
  }).toPass();
});

test("among 2,000 files, only the rows in sight are drawn, and keys reach them all", async ({
  playground,
  page,
  site,
}) => {
  const many = Array.from({ length: 2000 }, (_, at) => [
    `data/level${at}.lua`,
    "x = 1\n".repeat(6),
  ]);
  await open(playground, site, { "main.lua": 'print("ready")', ...Object.fromEntries(many) });
  const tree = page.getByRole("navigation", { name: "Files" });
  await playground.button("data").press("ArrowRight");
  for (const key of ["End", "ArrowUp"]) await page.keyboard.press(key);
  await expect(playground.button("level1999.lua")).toBeFocused();
  await expect(playground.button("level1999.lua")).toBeInViewport();
  const last = tree.getByRole("listitem").filter({ hasText: "level1999.lua" });
  await expect(last).toHaveAttribute("aria-posinset", "2000");
  await expect(last).toHaveAttribute("aria-setsize", "2000");
  expect(await tree.getByRole("listitem").count()).toBeLessThan(80);
  await tree.locator(".row-tree").evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
  await expect(playground.button("level1005.lua")).toBeInViewport();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(tree.getByRole("button")).toHaveText(["data", "main.lua"]);

  await page.keyboard.press("ControlOrMeta+Shift+h");
  await field(playground, "Search").fill("x =");
  await expect(pane(playground)).toContainText("Only the first 10,000 matches are listed.");
  expect(await pane(playground).getByRole("listitem").count()).toBeLessThan(80);
  await playground.button("Replace all").click();
  await expect(pane(playground)).toContainText("Replaced 12,000 matches in 2,000 files.");
});
