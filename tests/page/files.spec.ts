import { audit } from "../support/audit.ts";
import { folder, linkTo, moonlens } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";

const FOUR = { "main.lua": 'print("ready")', "a.lua": "-- a", "b.lua": "-- b", "c.lua": "-- c" };

async function open(playground: Playground, files: Parameters<typeof folder>[0]) {
  await playground.chooseFiles("Open a folder…", folder(files));
  await expect(playground.console).toHaveText("ready");
}

test("a module's name makes its file, and typing goes on there", async ({ playground, page }) => {
  await playground.run('print((require("app.Hero")))');
  await playground.button("New file").press("Enter");
  await playground.nameFile("   ");
  await expect(page.getByRole("alert")).toHaveText("Type a name for the file.");
  await page.getByRole("textbox", { name: "File name" }).fill("app.Hero");
  await expect(page.getByText("The file will be app/Hero.lua.")).toBeVisible();
  await playground.button("Create").dblclick();
  await expect(playground.editor).toBeFocused();
  await page.keyboard.insertText('return "found"');
  await expect(playground.console).toHaveText("found");
});

test("a name is refused in the page's language", async ({ playground, page }) => {
  await playground.button("中文").click();
  await playground.button("新建文件").click();
  await page.getByRole("textbox", { name: "文件名" }).fill("Main");
  await playground.button("创建").click();
  await expect(page.getByRole("alert")).toHaveText("已经有名为“main.lua”的文件了。");
});

test("a rename updates the requires, and nothing else", async ({ playground, page }) => {
  const files = (name: string) => ({
    "main.lua": `\uFEFFrequire("gbk") -- require("app.Hero")\r\nprint((require "app/${name}"))`,
    "gbk.lua": Buffer.from(`-- \xc4\xe3\r\nimport(".app.${name}")`, "latin1"),
    [`app/${name}.lua`]: 'return "ready"',
  });
  const expectFiles = async (name: string) =>
    expect(moonlens("link", await playground.exportZip()).stdout).toBe(
      moonlens("link", folder(files(name), name)).stdout,
    );
  await open(playground, files("Hero"));
  await playground.tab("Hero.lua").dblclick();
  const offer = page.getByRole("checkbox", { name: "Update the requires in gbk.lua and main.lua" });
  await expect(offer).toBeChecked();
  await audit(page, "renaming");
  await page.keyboard.type("Knight\n");
  await expect(page.getByText("Renamed to app/Knight.lua, and updated")).toBeVisible();
  await playground.button("Undo").click();
  await expectFiles("Hero");

  await playground.button("Rename file").click();
  await playground.nameFile("app.Knight");
  await expectFiles("Knight");
});

test("a file that is moved, and whose imports change, keeps its history", async ({
  playground,
  page,
}) => {
  await open(playground, FOUR);
  await playground.tab("a.lua").click();
  await playground.type('import(".b")');
  await playground.button("Rename file").click();
  await playground.nameFile("deep.a");
  await expect(playground.editor).toHaveText('import("..b")');
  await playground.editor.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.editor).toHaveText("-- a");
});

test("a double click, or a held Enter, deletes one file", async ({ playground, page }) => {
  await open(playground, FOUR);
  await playground.tab("c.lua").click();
  await playground.button("Delete file").dblclick();
  await expect(playground.fileTabs).toHaveText(["main.lua", "a.lua", "b.lua"]);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(playground.fileTabs).toHaveText(["main.lua", "a.lua"]);
});

test("a double click does not press what comes under the pointer", async ({ playground, page }) => {
  await open(playground, FOUR);
  await playground.button("Files").click();
  await page.getByTitle("Close a.lua").dblclick();
  await expect(playground.fileTabs).toHaveText(["main.lua", "b.lua", "c.lua"]);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a double click on Step still takes two steps", async ({ playground }) => {
  await playground.run("print(1)\nprint(2)\nprint(3)");
  await playground.stepUntil("Step", "print(1)");
  await playground.button("Step").dblclick();
  await expect.poll(() => playground.marked()).toBe("print(3)");
});

test("one Undo brings back several deletions, and harms no later work", async ({
  playground,
  page,
}) => {
  await open(playground, FOUR);
  await playground.tab("c.lua").click();
  for (const left of [3, 2, 1]) {
    await playground.button("Delete file").click();
    await expect(playground.fileTabs).toHaveCount(left);
  }
  await expect(playground.tab("main.lua")).toBeFocused();
  await expect(page.getByText("Deleted c.lua, b.lua, and a.lua.")).toBeVisible();
  await playground.type("-- later");
  await playground.button("New file").click();
  await playground.nameFile("a");
  await playground.type("-- another a");
  await playground.button("Undo").click();
  const texts = { main: "-- later", a: "-- another a", a2: "-- a", b: "-- b", c: "-- c" };
  for (const [name, text] of Object.entries(texts)) {
    await playground.tab(`${name}.lua`).click();
    await expect(playground.editor).toHaveText(text);
  }
});

test("after one Undo, the one before it is on offer again", async ({ playground }) => {
  await open(playground, FOUR);
  await playground.tab("c.lua").click();
  await playground.button("Delete file").click();
  await playground.button("Rename file").click();
  await playground.nameFile("d");
  await playground.button("Undo").dblclick();
  await expect(playground.fileTabs).toHaveText(["main.lua", "a.lua", "b.lua"]);
  await playground.button("Undo").click();
  await expect(playground.fileTabs).toHaveText(Object.keys(FOUR));
});

test("among a thousand files, one is found by name and shown in the tree", async ({
  playground,
  page,
  site,
}) => {
  const many = Array.from({ length: 1000 }, (_, at) => [`lib/part${at}/init.lua`, `-- ${at}`]);
  // A browser hands over a folder one file at a time, which takes long on a busy machine.
  await page.goto(linkTo(site, { ...FOUR, ...Object.fromEntries(many) }));
  await expect(playground.console).toHaveText("ready");
  const search = page.getByRole("searchbox", { name: "Find a file" });
  await search.fill("part998.init");
  await search.press("Enter");
  await expect(playground.editor).toHaveText("-- 998");
  await search.fill("PART997");
  await search.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(playground.fileTabs).toHaveText([
    "main.lua",
    "part998/init.lua",
    "part997/init.lua",
  ]);
  await search.fill("nowhere");
  await expect(page.getByText("No file has that in its path.")).toBeVisible();
  await search.clear();
  await expect(page.locator(".file-tree [aria-current=true]")).toBeInViewport();
});
