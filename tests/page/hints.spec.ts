import { folder, moonlens } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";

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
  await playground.type("print(“hello”)");
  await expect(playground.console).toContainText("unexpected symbol");
  await playground.console.getByRole("button", { name: "Replace the pasted characters" }).click();
  await expect(playground.editor).toContainText('print("hello")');
  await expect(playground.console).not.toContainText("unexpected symbol");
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
  await expect(playground.button("Write Bell:ring")).toBeHidden();
});
