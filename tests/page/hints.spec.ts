import { folder, moonlens } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";

/** A hint's button comes after its words, so only now does its absence mean anything. */
async function expectFixesTried({ console }: Playground) {
  await expect(console.locator(".hint-actions")).toHaveAttribute("aria-busy", "false");
}

test("a hint names a silent mistake, and one click mends it", async ({ playground }) => {
  await playground.run(
    [
      "local Bell = {}",
      "function Bell:ring(sound) print('rings', sound) end",
      "Bell.ring('dong')",
    ].join("\n"),
  );
  await expect(playground.console).toContainText("calls it with a dot");
  await playground.console.getByRole("button", { name: "Write Bell:ring" }).click();
  await expect(playground.editor).toContainText("Bell:ring('dong')");
  await expect(playground.console).toContainText("rings\tdong");
  await expect(playground.console).not.toContainText("calls it with a dot");
});

test("a hint stands beside a syntax error, whose text stays", async ({ playground }) => {
  await playground.type("print(“hello there”)");
  await expect(playground.console).toContainText("expected near");
  await playground.console.getByRole("button", { name: "Replace the pasted characters" }).click();
  await expect(playground.editor).toContainText('print("hello there")');
  await expect(playground.console).not.toContainText("expected near");
});

test("a hint's edit keeps the mark and the line breaks, and spares a file that is not UTF-8", async ({
  playground,
}) => {
  const source =
    "local Bell = {}\r\nfunction Bell:ring(sound) print(sound) end\r\nBell.ring('dong')";
  await playground.chooseFiles("Open a folder…", folder({ "main.lua": `\uFEFF${source}` }));
  await playground.button("Write Bell:ring").click();
  await expect(playground.console).toHaveText("dong");
  const mended = folder({ "main.lua": `\uFEFF${source.replace("Bell.", "Bell:")}` }, "mended");
  expect(moonlens("link", await playground.exportZip()).stdout).toBe(
    moonlens("link", mended).stdout,
  );

  const gbk = Buffer.from(`${source} -- \xc4\xe3`, "latin1");
  await playground.chooseFiles("Open a folder…", folder({ "main.lua": gbk }, "gbk"));
  await expect(playground.console).toContainText("calls it with a dot");
  await expectFixesTried(playground);
  await expect(playground.button("Write Bell:ring")).toBeHidden();
});

test("an edit that would fail is not offered", async ({ playground }) => {
  await playground.run(
    "local Choir = {}\nfunction Choir:sing() print('la, ' .. self.name) end\nChoir.sing()",
  );
  await expect(playground.console).toContainText("calls it with a dot");
  await expectFixesTried(playground);
  await expect(playground.button("Write Choir:sing")).toBeHidden();
});

test("a pasted class and its usage reach a picture by the buttons, from the wrong dialect", async ({
  playground,
  page,
}) => {
  const dialect = page.getByRole("combobox", { name: "Dialect" });
  await dialect.selectOption("plain");
  await playground.type(
    [
      'local Wash = class("Wash", function(colour) return display.newColorLayer(colour) end)',
      "return Wash",
      "Wash.new(cc.c4b(0, 0, 255, 255)):addTo(self)",
    ].join("\n"),
  );
  await playground.button("Split it into its files").click();
  await expect(playground.editor).toContainText('local Wash = require("Wash")');
  await expect(playground.console).toContainText("This project is set to plain Lua 5.1");
  await playground.button("Switch to quick-cocos2d-x 3.3").click();
  await expect(dialect).toHaveValue("quick3");
  await playground.button("Wrap it in a scene's ctor").click();
  await playground.expectColour(480, 320, [0, 0, 255]);
});

test("a split leaves a file of the same name as it was", async ({ playground }) => {
  const files = {
    "main.lua": "local Yak = { legs = 4 }\nreturn Yak\nprint(Yak.legs)",
    "Yak.lua": "return 'my own yak'",
  };
  await playground.chooseFiles("Open a folder…", folder(files));
  await playground.button("Split it into its files").click();
  await expect(playground.console).toHaveText("4");
  await playground.tab("Yak.lua").click();
  await expect(playground.editor).toHaveText(files["Yak.lua"]);
});

test("a hint leads to its moment, and to the lesson that teaches it", async ({ playground }) => {
  await playground.run(`local Cat = {}
function Cat:purr() return self.volume end
Cat.purr()`);
  await playground.console.getByRole("button", { name: "Go to this moment" }).first().click();
  await expect(playground.status).toHaveText("Paused");
  await expect.poll(() => playground.marked()).toContain("Cat.purr");
  await playground.button("Lesson: The dot and the colon").click();
  await expect(playground.lesson).toContainText("The dot and the colon");
});
