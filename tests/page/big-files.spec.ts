import { folder, linkTo, moonlens } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";

test("keys typed at both ends of a big file are all saved, and change no other byte", async ({
  playground,
  page,
  site,
}) => {
  const records = Array.from({ length: 20_000 }, (_, id) => `    { ${id}, "怪物😀" },\r\n`).join(
    "",
  );
  const file = (first: string, last: string) => ({
    "main.lua": `\uFEFF${first}local t = {\r\n${records}}\r\nprint(#t)${last}`,
  });
  await page.goto(linkTo(site, file("", "")));
  await expect(playground.console).toContainText("20000");
  await playground.editor.press("ControlOrMeta+Home");
  await page.keyboard.type("-- 月\n");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("\nprint(#t + 1)");
  await expect(playground.console).toContainText("20001");
  await playground.saved();
  await page.reload();
  await expect(playground.console).toContainText("20001");
  const expected = folder(file("-- 月\r\n", "\r\nprint(#t + 1)"));
  expect(moonlens("link", await playground.exportZip()).stdout).toBe(
    moonlens("link", expected).stdout,
  );
});
