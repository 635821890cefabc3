import { folder, linkTo, moonlens } from "../support/command.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { expectCached } from "../support/storage.ts";

const lines = (playground: Playground) => playground.editor.locator(".cm-line");

test("StyLua is fetched when asked for, knows goto, and is one edit", async ({
  playground,
  page,
}) => {
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const source = "for i=1,2 do if i==1 then goto next end print('n',i*.5) ::next:: end";
  await playground.run(source);
  expect(fetched.join()).not.toContain("stylua");
  await playground.clickCode("print");
  // The name's explanation would cover the button.
  await page.mouse.move(0, 0);
  await playground.button("Code tools").click();
  await playground.button("Format this file").click();
  await expect(lines(playground)).toHaveText([
    "for i = 1, 2 do",
    "    if i == 1 then",
    "        goto next",
    "    end",
    '    print("n", i * 0.5)',
    "    ::next::",
    "end",
    "",
  ]);
  expect(fetched.join()).toContain("stylua");
  await expect(page.locator(".cm-activeLine")).toContainText("print");
  await page.keyboard.press("Shift+Alt+f");
  await expect(page.locator(".cm-remark")).toHaveText("This file is already formatted.");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(lines(playground)).toHaveText([source]);
});

test("a file keeps its mark, its line breaks and its Chinese names", async ({
  playground,
  page,
  site,
}) => {
  await page.goto(linkTo(site, { "main.lua": "\uFEFFlocal 名字='月😀'\r\nprint(名字)\r\n" }));
  await expect(playground.console).toContainText("月");
  await page.keyboard.press("Shift+Alt+f");
  await expect(lines(playground).first()).toHaveText('local 名字 = "月😀"');
  const expected = folder({ "main.lua": '\uFEFFlocal 名字 = "月😀"\r\nprint(名字)\r\n' });
  expect(moonlens("link", await playground.exportZip()).stdout).toBe(
    moonlens("link", expected).stdout,
  );
});

test("a file that does not compile is left alone, with Lua's reason", async ({
  playground,
  page,
}) => {
  await playground.type("local t={1,2\nprint(t)");
  await page.keyboard.press("Shift+Alt+f");
  await expect(page.getByRole("alert")).toContainText(
    "Formatting needs a file that compiles. main.lua:2: '}' expected (to close '{' at line 1) near 'print'",
  );
  await expect(lines(playground)).toHaveText(["local t={1,2", "print(t)"]);
});

test("a formatter that cannot be fetched says so, and is tried again", async ({
  playground,
  page,
}) => {
  await playground.type("x=1");
  await page.context().route("**/stylua*.wasm", (route) => route.abort(), { times: 1 });
  await page.keyboard.press("Shift+Alt+f");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.keyboard.press("Shift+Alt+f");
  await expect(lines(playground).first()).toHaveText("x = 1");
  await expect(page.getByRole("alert")).toBeHidden();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("formatting and search work after one visit that used neither", async ({ page, host }) => {
    await page.goto(host.url);
    await expectCached(page);
    host.close();
    await page.context().setOffline(true);
    await page.reload();
    const playground = new Playground(page);
    await playground.type("x=1");
    await page.keyboard.press("Shift+Alt+f");
    await expect(lines(playground).first()).toHaveText("x = 1");
    await page.keyboard.press("ControlOrMeta+Shift+f");
    await page.getByRole("textbox", { name: "Search" }).fill("x = 1");
    await expect(page.getByText("1 match in 1 file.")).toBeVisible();
  });
});
