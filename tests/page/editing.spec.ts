import { script } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";
import { BLUE, filledScene, RED } from "../support/programs.ts";

test("the program runs again when typing pauses", async ({ playground }) => {
  await playground.type(filledScene(RED));
  await playground.expectColour(480, 320, RED);
  await playground.type(filledScene(BLUE));
  await playground.expectColour(480, 320, BLUE);
});

test("Ctrl+Enter runs it again, and types nothing", async ({ playground, page }) => {
  await playground.editor.press("ControlOrMeta+a");
  await page.keyboard.type('print("ran")');
  await expect(playground.console).toHaveText("ran");
  await playground.pause();
  await playground.editor.press("ControlOrMeta+Enter");
  await expect(playground.status).not.toHaveText("Paused");
  await expect(page.locator(".cm-line")).toHaveCount(1);
});

test("Lua is highlighted", async ({ playground }) => {
  await playground.type('local name = "text" -- note');
  const colourOf = (text: string) =>
    playground.editor
      .getByText(text, { exact: true })
      .evaluate((token) => getComputedStyle(token).color);
  const colours = () => Promise.all(["local", '"text"', "-- note"].map(colourOf));
  await expect.poll(async () => new Set(await colours()).size).toBe(3);
});

test("a syntax error is underlined, and the last scene stays, dimmed", async ({
  playground,
  page,
}) => {
  await playground.run(filledScene(RED));
  await playground.expectColour(100, 100, RED);
  await playground.type('-- 英雄 🌙\nlocal s = "月" then');
  await expect(playground.console).toContainText("main.lua:2: unexpected symbol near 'then'");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("then");
  await expect.poll(async () => (await playground.colours(100, 100, 2))[0][1]).toBeGreaterThan(100);
  const [[red, green]] = await playground.colours(100, 100, 2);
  expect(red).toBeGreaterThan(green);

  await playground.type(filledScene(BLUE));
  await playground.expectColour(100, 100, BLUE);
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("files are added, required, renamed and deleted", async ({ playground, page }) => {
  await playground.type('print(require("app.Hero"))');
  await playground.button("New file").click();
  await playground.nameFile("main.lua");
  await expect(page.getByRole("alert")).toHaveText('There is already a file named "main.lua".');
  await playground.nameFile("app/Hero");
  await playground.type('return "from the module"');
  await expect(playground.console).toHaveText("from the module");

  await playground.button("Rename file").click();
  await page.getByRole("checkbox", { name: "Update the requires" }).uncheck();
  await playground.nameFile("app/Knight.lua");
  await expect(playground.console).toContainText("module 'app.Hero' not found");
  await playground.tab("main.lua").click();
  await playground.type('print(require("app.Knight") .. "!")');
  await expect(playground.console).toHaveText("from the module!");

  await playground.tab("Knight.lua").click();
  await playground.button("Delete file").click();
  await expect(playground.console).toContainText("module 'app.Knight' not found");
  await playground.button("Undo").click();
  await expect(playground.editor).toHaveText('return "from the module"');
  await playground.editor.press("ControlOrMeta+z");
  await expect(playground.editor).toHaveText("");
});

test("an Undo is withdrawn once it would take later work with it", async ({ playground, page }) => {
  await playground.chooseFiles("Add images or other files…", script("", "other.lua"));
  await expect(playground.button("Undo")).toBeVisible();
  await page.getByRole("combobox", { name: "Dialect" }).selectOption("plain");
  await expect(playground.button("Undo")).toBeHidden();
});
