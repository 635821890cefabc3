import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { folder, moonlens, script } from "../support/command.ts";

test("lua passes its arguments on, flags included", () => {
  const path = script('print(#arg, arg[1], select(2, ...), class) io.stderr:write("aside")');
  expect(moonlens("lua", path, "--help", "two")).toMatchObject({
    status: 0,
    stdout: "2\t--help\ttwo\tnil\n",
    stderr: "aside",
  });
});

test("lua requires from the file's folder", () => {
  const root = folder({
    "main.lua": 'print(require("lib.answer"))',
    "lib/answer.lua": "return 42",
  });
  expect(moonlens("lua", join(root, "main.lua")).stdout).toBe("42\n");
});

test("lua reads no file outside that folder", () => {
  const root = folder({ "inner/main.lua": "print(io.open(arg[1]) == nil)", "secret.txt": "" });
  for (const path of ["../secret.txt", join(root, "secret.txt")]) {
    expect(moonlens("lua", join(root, "inner/main.lua"), path).stdout).toBe("true\n");
  }
});

test("lua exits as the script says, and with 1 on an error", () => {
  expect(moonlens("lua", script("os.exit(7)")).status).toBe(7);
  expect(moonlens("lua", script('error("boom")'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/main\.lua:1: boom\nstack traceback:/),
  });
});

test("lua has a real clock", () => {
  const path = script("local t = os.clock() repeat until os.clock() > t + 0.05 print(os.time())");
  const before = Math.floor(Date.now() / 1000);
  const printed = Number(moonlens("lua", path).stdout);
  expect(printed).toBeGreaterThanOrEqual(before);
  expect(printed).toBeLessThanOrEqual(Date.now() / 1000);
});
