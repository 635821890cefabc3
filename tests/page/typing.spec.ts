import { expect, test } from "../support/playground.ts";

const EDIT_BOX = `
local scene = display.newScene()
local box = ccui.EditBox:create(cc.size(400, 80), "panel.png")
box:setPosition(480, 320)
box:setReturnType(cc.KEYBOARD_RETURNTYPE_SEARCH)
box:setInputFlag(cc.EDITBOX_INPUT_FLAG_INITIAL_CAPS_WORD)
box:registerScriptEditBoxHandler(function(name)
    print(name .. " <" .. box:getText() .. ">")
    if box:getText() == "swap" then box:setText("swapped") end
end)
scene:addChild(box)
return scene`;

test.beforeEach(async ({ playground }) => {
  await playground.run(EDIT_BOX);
  await playground.expectScene();
  await playground.click(480, 320);
  await expect(playground.page.getByRole("textbox", { name: "Text on the stage" })).toBeFocused();
});

test("an edit box hears what an input method commits, not its spelling", async ({
  playground,
  page,
}) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", {
    text: "yue",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await browser.send("Input.insertText", { text: "月" });
  await page.keyboard.press("Enter");
  await expect(playground.console).toContainText("return <月>");
  await expect(playground.console).not.toContainText("yue");
  await expect(playground.stage).toBeFocused();
});

test("the program can change the text while it is edited", async ({ playground, page }) => {
  await page.keyboard.type("swap");
  await expect(page.getByRole("textbox", { name: "Text on the stage" })).toHaveValue("swapped");
  await playground.click(50, 50);
  await expect(playground.console).toContainText("ended <swapped>");
});

test("a phone's keyboard gets the return key and the capitals that the box asks for", async ({
  page,
}) => {
  const field = page.getByRole("textbox", { name: "Text on the stage" });
  await expect(field).toHaveAttribute("enterkeyhint", "search");
  await expect(field).toHaveAttribute("autocapitalize", "words");
});
