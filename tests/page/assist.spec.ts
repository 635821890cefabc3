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
  await playground.chooseFiles("Open a folder…", folder(files));
  await expect(playground.console).toContainText("ready");
  // Completion is fetched when the user first turns to the editor.
  await playground.editor.focus();
  await expect(playground.editor).toHaveAttribute("aria-autocomplete", "list");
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
  await page.keyboard.press("Tab");
  await expect(lines(playground).last()).toHaveText("hero:hurt");
});

test("Tab takes the suggestion straight after a letter, and Enter ends a whole name", async ({
  playground,
  page,
}) => {
  await open(playground, { "main.lua": MAIN, "Hero.lua": HERO });
  await lines(playground).last().click();
  for (const ending of ["hu\t", "hurt\n"]) {
    await page.keyboard.type("hero:");
    await expect(page.getByRole("option", { name: "hurt" })).toBeVisible();
    for (const key of ending) await page.keyboard.press(key === "\t" ? "Tab" : key);
    await page.keyboard.type("()\n");
  }
  await expect
    .poll(async () => (await lines(playground).allTextContents()).slice(4))
    .toEqual(["hero:hurt()", "hero:hurt", "()", ""]);
});

test("hover shows a comment as text, and F12 goes to the definition", async ({
  playground,
  page,
}) => {
  await open(playground, { "main.lua": MAIN, "Hero.lua": HERO });
  await playground.editor.getByText("hurt", { exact: true }).hover();
  await expect(page.getByText("Takes <b>one</b> hit.")).toBeVisible();
  await playground.editor.getByText("hurt", { exact: true }).click();
  await page.keyboard.press("F12");
  await expect(playground.tab("Hero.lua")).toHaveAttribute("aria-selected", "true");
  await playground.editor
    .getByText("class", { exact: true })
    .click({ modifiers: ["ControlOrMeta"] });
  await expect(playground.tab("class.lua")).toHaveAttribute("aria-selected", "true");
});

test("typing indents, comments toggle, and Escape leaves", async ({ playground, page }) => {
  await playground.type("");
  // The pauses let every list of suggestions come, and none may take an Enter or the Escape.
  await page.keyboard.type("if true then\nprint(1)\nelse\nprint(2)\nend", { delay: 300 });
  await page.keyboard.press("ControlOrMeta+/");
  await expect
    .poll(() => lines(playground).allTextContents())
    .toEqual(["if true then", "    print(1)", "else", "    print(2)", "-- end"]);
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
  await page.clock.install();
  await playground.run('print("")');
  await playground.editor.focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", {
    text: "yue",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await expect(playground.editor).toContainText("yue");
  await page.clock.fastForward(5000);
  await playground.caughtUp();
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

test("a Chinese name is one word, which is coloured and completed", async ({
  playground,
  page,
}) => {
  const main = 'hero = {}\nfunction hero:受伤害() end\nhero:受伤害()\nprint("ready")\n';
  await open(playground, { "main.lua": main });
  await expect(lines(playground).nth(2).getByText("受伤害", { exact: true })).toBeVisible();
  await lines(playground).last().click();
  await page.keyboard.type("hero:受");
  await expect(page.getByRole("option", { name: "受伤害" })).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(lines(playground).last()).toHaveText("hero:受伤害");
});
