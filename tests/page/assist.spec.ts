import { folder } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";

const HERO = `local Hero = class("Hero")
---Takes <b>one</b> hit.
function Hero:hurt(damage) end
return Hero`;

const MAIN = `local Hero = require("Hero")
hero = Hero.new()
hero:hurt(1)
print("ready")
`;

async function open(playground: Playground, files: Record<string, string | Uint8Array>) {
  await playground.chooseFromMenu("Open a folder…", folder(files));
  await expect(playground.console).toContainText("ready");
}

const lines = ({ editor }: Playground) => editor.locator(".cm-line");

test("completion offers the user's own methods, and Tab takes one", async ({
  playground,
  page,
}) => {
  await open(playground, { "main.lua": MAIN, "Hero.lua": HERO });
  await lines(playground).last().click();
  await page.keyboard.type("hero:hu");
  await expect(page.getByRole("option", { name: "hurt" })).toContainText("Hero");
  await expect(page.getByText("hurt(self, damage)")).toBeVisible();
  await expect(async () => {
    await page.keyboard.press("Tab");
    await expect(lines(playground).last()).toHaveText("hero:hurt", { timeout: 500 });
  }).toPass();
});

test("hover shows a comment as text, and F12 goes to the definition", async ({
  playground,
  page,
}) => {
  await open(playground, { "main.lua": MAIN, "Hero.lua": HERO });
  await playground.editor.getByText("hurt").hover();
  await expect(page.getByText("Takes <b>one</b> hit.")).toBeVisible();
  await playground.editor.getByText("hurt").click();
  await page.keyboard.press("F12");
  await expect(playground.tab("Hero.lua")).toHaveAttribute("aria-selected", "true");
  await playground.editor
    .getByText("class", { exact: true })
    .click({ modifiers: ["ControlOrMeta"] });
  await expect(playground.tab("class.lua")).toHaveAttribute("aria-selected", "true");
});

test("typing indents, comments toggle, and Escape leaves", async ({ playground, page }) => {
  await playground.type("");
  await page.keyboard.press("Delete");
  await page.keyboard.type("if true then\nprint(1)\nelse\nprint(2)\nend");
  await page.keyboard.press("ControlOrMeta+/");
  expect(await lines(playground).allTextContents()).toEqual([
    "if true then",
    "    print(1)",
    "else",
    "    print(2)",
    "-- end",
  ]);
  await page.keyboard.press("Escape");
  await expect(playground.editor).not.toBeFocused();
});

test("search replaces every match", async ({ playground, page }) => {
  await playground.type('print("old", "old")');
  await page.keyboard.press("ControlOrMeta+f");
  await page.getByRole("textbox", { name: "Find" }).pressSequentially("old");
  await page.getByRole("textbox", { name: "Replace" }).pressSequentially("new");
  await playground.button("replace all").click();
  await expect(playground.console).toHaveText(/new\s+new/);
});

test("no run starts in the middle of a composition", async ({ playground, page }) => {
  await playground.type('print("")');
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", {
    text: "yue",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.waitForTimeout(1500);
  await expect(playground.console).not.toContainText("yue");
  await browser.send("Input.insertText", { text: "月" });
  await expect(playground.console).toHaveText("月");
});

test("a GBK file is read, marked and converted in the chosen encoding", async ({
  playground,
  page,
}) => {
  const source = '-- \xc4\xe3\xba\xc3\xc4\xe3\xba\xc3\r\nprint("ready")\r\nlocal x = nothing.here';
  await open(playground, { "main.lua": Buffer.from(source, "latin1") });
  await page.getByRole("combobox", { name: "Encoding" }).selectOption("gb18030");
  await expect(lines(playground).first()).toHaveText("-- 你好你好");
  await expect
    .poll(async () => (await page.locator(".cm-lintRange-error").allTextContents()).join(""))
    .toBe("nothing.here");
  await playground.button("Convert to UTF-8").click();
  await expect(playground.editor).not.toHaveAttribute("aria-readonly", "true");
  await expect(lines(playground).first()).toHaveText("-- 你好你好");
});
