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
