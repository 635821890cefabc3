// Files as people save them.

import { expect, test } from "@playwright/test";
import { folder, moonlens, script } from "../support/command.ts";

const CLEAN = "-- note\nlocal text = [[a\nb]]\nprint(#text, debug.getinfo(1).currentline)\n";

const SAVED = {
  "a byte order mark": `\uFEFF${CLEAN}`,
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  "GBK comments": Buffer.from(CLEAN.replace("note", "\xc4\xe3\xba\xc3"), "latin1"),
  "no final newline": CLEAN.trimEnd(),
};

for (const [kind, source] of Object.entries(SAVED)) {
  test(`a script with ${kind} runs as the clean one does`, () => {
    expect(moonlens("run", script(source, "我的 游戏.LUA")).stdout).toBe("3\t4\n");
    expect(moonlens("lua", script(source)).stdout).toBe("3\t4\n");
  });
}

test("a module is found under an upper-case extension", () => {
  const game = folder({ "MAIN.LUA": 'require("英 雄")', "英 雄.LUA": CLEAN });
  expect(moonlens("run", game).stdout).toBe("3\t4\n");
});

test("UTF-16 is named as the cause", () => {
  const wide = Buffer.from(`\uFEFF${CLEAN}`, "utf16le");
  const game = folder({ "main.lua": 'require("wide")', "wide.lua": wide });
  expect(moonlens("run", game).stderr).toMatch(/wide\.lua.*UTF-16/);
  expect(moonlens("lua", script(wide)).stderr).toContain("UTF-16");
  expect(moonlens("run", script(wide)).stderr).toContain("UTF-16");
});
