import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { folder, moonlens, script } from "../support/command.ts";

const LESSON = join(import.meta.dirname, "../../www/lessons/1.1-references");

test("check passes a solution", () => {
  const { status, stdout } = moonlens("check", join(LESSON, "solution"), "--lesson", LESSON);
  expect(status).toBe(0);
  expect(stdout).toContain("2 of 2 checks passed");
});

test("check fails a starter, and says what it saw", () => {
  const starter = join(LESSON, "starter");
  expect(moonlens("check", starter, "--lesson", LESSON).stdout).toMatch(/expected: 10\s+saw: +3/);
  const { status, stdout } = moonlens("check", starter, "--lesson", LESSON, "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).checks[0]).toMatchObject({ passed: false, expected: "10", saw: "3" });
});

test("a broken lesson names its fault, and exits with 2", () => {
  const answer = script("print(1)");
  const files = {
    "lesson.md": "",
    "starter/main.lua": "",
    "checks.lua": "return { { prnts = 1 } }",
  };
  const broken = moonlens("check", answer, "--lesson", folder(files, "lesson"));
  expect(broken.status).toBe(2);
  expect(broken.stderr).toContain('checks.lua: check 1: "prnts" is not a field');
  expect(moonlens("check", answer, "--lesson", folder({ a: "" }, "empty")).stderr).toContain(
    "no checks.lua",
  );
  const cut = moonlens("link", answer).stdout.trim().slice(0, -10);
  expect(moonlens("check", answer, "--lesson", cut).stderr).toContain("--lesson: This link is cut");
  expect(moonlens("check", answer).status).toBe(2);
});
