import { folder, moonlens } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";
import { reloadWhenStored } from "../support/storage.ts";

const MAIN =
  '\uFEFFrequire("gbk")\r\nrequire("LOUD")\r\nrequire("我的 模块")\r\nrequire("mixed")\r\nprint("main")';

const FILES = {
  "main.lua": MAIN,
  "gbk.lua": Buffer.from('-- \xc4\xe3\xba\xc3\r\nprint("gbk")\r\n', "latin1"),
  "LOUD.LUA": 'print("loud")',
  "我的 模块.lua": '\uFEFFprint("模块")\n',
  "mixed.lua": '-- one\r\n-- two\nprint("mixed")\r',
};

test("files as people save them are kept byte for byte", async ({ playground, page }) => {
  const warning =
    'the file "LOUD.LUA" is asked for in another letter case, so a phone would not find it';
  const printed = `gbk${warning}main.lua:2loud模块mixedmain`;
  await playground.chooseFiles("Open a folder…", folder(FILES));
  await expect(playground.console).toHaveText(printed);
  await reloadWhenStored(page);
  await expect(playground.console).toHaveText(printed);
  for (const name of Object.keys(FILES).reverse()) await playground.tab(name).click();
  await playground.editor.press("ControlOrMeta+End");
  await page.keyboard.insertText("\nprint(1)");
  await expect(playground.console).toHaveText(`${printed}1`);
  await reloadWhenStored(page);

  const zip = await playground.exportZip();
  // A link is made of nothing but the names, the bytes and the settings.
  const expected = moonlens("link", folder({ ...FILES, "main.lua": `${MAIN}\r\nprint(1)` }));
  expect(expected.stdout).toContain("#v1.");
  expect(moonlens("link", zip).stdout).toBe(expected.stdout);
});
