import { folder, linkTo } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";
import { GAME, GREEN } from "../support/programs.ts";
import {
  anotherTab,
  census,
  expectProjects,
  openExample,
  openProject,
  reloadWhenStored,
  warnsOnLeaving,
  write,
} from "../support/storage.ts";

test("a reload, and a new tab, come back to the project", async ({ playground, page, site }) => {
  await write(playground, "mine");
  expect(await warnsOnLeaving(page)).toBe(false);
  await page.reload();
  await expect(playground.console).toHaveText("mine");
  await expect((await anotherTab(playground, site)).editor).toHaveText('print("mine")');
});

test("a reload during an endless loop has the text, and Pause", async ({ playground, page }) => {
  await playground.type("while true do end -- precious");
  await expect(playground.status).toContainText("Still working");
  await page.reload();
  await expect(playground.editor).toHaveText("while true do end -- precious");
  await expect(playground.status).toContainText("Still working");
  await playground.pause();
});

test("edits after Share outlast the link in the address bar", async ({ playground, page }) => {
  await write(playground, "shared");
  await playground.button("Share").click();
  await expect(page).toHaveURL(/#v1\./);
  await page.reload();
  await expect(playground.console).toHaveText("shared");
  await playground.button("Share").click();
  await expect(page).toHaveURL(/#v1\./);
  await page.keyboard.press("Escape");
  await write(playground, "later");
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await expect(playground.console).toHaveText("later");
  await expectProjects(playground, ["Untitled"]);
});

test("a link overwrites nothing, and is kept once edited", async ({ playground, page, site }) => {
  await write(playground, "mine");
  await page.goto(linkTo(site, { "main.lua": 'print("theirs")' }));
  await expect(playground.console).toHaveText("theirs");
  await page.reload();
  await expect(playground.console).toHaveText("theirs");
  await expectProjects(playground, ["Untitled"]);

  await write(playground, "theirs, changed");
  await page.reload();
  await expect(playground.console).toHaveText("theirs, changed");
  await expectProjects(playground, ["From a link", "Untitled"]);
  await page.goBack();
  await expect(playground.console).toHaveText("mine");
});

test("an example is listed only once it is edited", async ({ playground, page }) => {
  await openExample(playground);
  await page.reload();
  await expect(page.getByRole("note")).toContainText("UIPushButton");
  await expectProjects(playground, []);

  await write(playground, "first");
  await openExample(playground);
  await write(playground, "second");
  await expectProjects(playground, ["Buttons from Cocos Studio 2", "Buttons from Cocos Studio"]);
  await openProject(playground, "Buttons from Cocos Studio");
  await expect(playground.console).toHaveText("first");
});

test("a folder is kept with its assets, and an edit writes one file", async ({
  playground,
  page,
}) => {
  await write(playground, "mine");
  await playground.chooseFiles("Open a folder…", folder(GAME));
  await expect(playground.console).toHaveText("stage 640 by 960");
  await reloadWhenStored(page);
  playground.size = [640, 960];
  await playground.expectColour(320, 480, GREEN);

  const before = await census(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.written = [];
    IDBObjectStore.prototype.put = function (value, key) {
      if (value instanceof Uint8Array) written.push(new TextDecoder().decode(value));
      return put.call(this, value, key);
    };
  });
  await write(playground, "edited");
  expect(await page.evaluate(() => written)).toEqual(['print("edited")']);
  await page.keyboard.press("ControlOrMeta+Enter");
  await playground.editor.pressSequentially("print(2)");
  await expect(playground.console).toContainText("2");
  await playground.saved();
  await expect.poll(async () => (await census(page)).contents).toBe(before.contents + 1);
  await openProject(playground, "Untitled");
  await expect(playground.console).toHaveText("mine");
});
