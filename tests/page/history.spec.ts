// Whatever changes a file from outside the editor is one more edit in that file's history.

import { folder, script } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";
import { write } from "../support/storage.ts";

const BELL = "local Bell = {}\nfunction Bell:ring(sound) print(sound) end\n";
const FILLER = "-- a line\n".repeat(120);

const undo = ({ editor }: Playground) => editor.press("ControlOrMeta+z");

test("a hint's fix is one edit, in view, after those that were typed", async ({
  playground,
  page,
}) => {
  const line = page.locator(".cm-activeLine");
  await playground.type(`${BELL}${FILLER}Bell.ring('dong')\n${FILLER}`);
  await playground.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("--[[typed]] ");
  await playground.button("Run").click();
  await playground.caughtUp();
  await playground.button("Write Bell:ring").click();
  await expect(line).toHaveText("Bell:ring('dong')");
  await expect(line).toBeInViewport();
  await expect(playground.editor).toBeFocused();

  await undo(playground);
  await expect(playground.editor).toContainText("Bell.ring('dong')");
  await expect(playground.console).toContainText("calls it with a dot");
  await undo(playground);
  await expect(line).toHaveText("local Bell = {}");
});

test("a fix in a file that was never shown can be undone too", async ({ playground }) => {
  const files = { "main.lua": 'require("bell")', "bell.lua": `${BELL}Bell.ring('dong')` };
  await playground.chooseFiles("Open a folder…", folder(files));
  await playground.button("Write Bell:ring").click();
  await expect(playground.editor).toContainText("Bell:ring('dong')");
  await undo(playground);
  await expect(playground.editor).toContainText("Bell.ring('dong')");
});

test("a fix and its Undo leave the breakpoints where they are", async ({ playground, page }) => {
  await playground.run(`${BELL}Bell.ring('dong')\nlocal function never()\nprint(1)\nend`);
  const margin = page.locator(".cm-breakpoints .cm-gutterElement").nth(4);
  await margin.click();
  for (const [button, text] of [
    ["Write Bell:ring", "Bell:ring('dong')"],
    ["Undo", "Bell.ring('dong')"],
  ]) {
    await playground.button(button).click();
    await expect(playground.editor).toContainText(text);
    await expect(margin.locator(".cm-breakpoint")).toBeVisible();
  }
});

test("a file that an added one replaces is told of, and comes back", async ({ playground }) => {
  await playground.run('print("mine")');
  await playground.chooseFiles("Add images or other files…", script('print("theirs")'));
  await expect(playground.page.getByText("Replaced main.lua.")).toBeVisible();
  await playground.editor.press("ControlOrMeta+End");
  await playground.page.keyboard.insertText(" -- more");
  await undo(playground);
  await expect(playground.editor).toHaveText('print("theirs")');
  await undo(playground);
  await expect(playground.editor).toHaveText('print("mine")');
});

test("going back to an earlier version is an edit", async ({ playground }) => {
  await write(playground, "mine");
  await playground.choose("Earlier versions…");
  await playground.page.getByRole("radio", { name: /First version/ }).check();
  await playground.button("Go back to this version").click();
  await expect(playground.console).toContainText("Luna");
  await undo(playground);
  await expect(playground.editor).toHaveText('print("mine")');
});

test("so is starting a lesson over", async ({ playground }) => {
  await playground.takeLesson("__index as a table");
  await write(playground, "answer");
  await playground.button("Start over").dblclick();
  await expect(playground.editor).toContainText("Monster");
  await undo(playground);
  await expect(playground.editor).toHaveText('print("answer")');
});

test("no history leads into another project, or to text in another encoding", async ({
  playground,
  page,
}) => {
  await write(playground, "mine");
  const gbk = Buffer.from('print("ran") -- \xc4\xe3', "latin1");
  await playground.chooseFiles("Open a folder…", folder({ "main.lua": gbk }));
  await page.getByRole("combobox", { name: "Encoding" }).selectOption("gb18030");
  await playground.button("Convert to UTF-8").click();
  await expect(playground.editor).not.toHaveAttribute("aria-readonly", "true");
  await undo(playground);
  await expect(playground.editor).toHaveText('print("ran") -- 你');
});
