import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { folder, moonlens, script } from "../support/command.ts";
import {
  answerLink,
  ENDLESS,
  exerciseLink,
  MAIN,
  MISSPELT,
  SOLVED,
  STARTER,
} from "../support/teaching.ts";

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

const SITE = "https://example.org/lens/";
const exercise = () => script(exerciseLink(SITE), "exercise.txt");

function results(...args: string[]) {
  const { stdout } = moonlens("check", ...args, "--lesson", exercise(), "--json");
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("many answers are marked at once, and a bad one spoils only itself", () => {
  const log = [
    `[09:00] Teacher: ${exerciseLink(SITE)}`,
    `[09:10] Ann: done! ${answerLink(SITE, SOLVED, "Ann Lee")}.`,
    `[09:11] Bo: ${answerLink(SITE, SOLVED, "Bo").slice(0, -20)} sorry it is late`,
    `韩梅梅 2026-09-01 09:12:00\n老师，作业：${answerLink(SITE, MISSPELT)}。`,
    `[09:13] Cy: ${answerLink(SITE, ENDLESS)}`,
  ];
  const own = folder({ "main.lua": MAIN, "Bag.lua": STARTER }, "Di");
  const paths = [script(log.join("\r\n"), "chat.txt"), own, "absent.lua"];
  expect(results(...paths)).toMatchObject([
    { name: "Ann Lee", passed: true },
    { name: "Bo", passed: false, problem: expect.stringContaining("cut off") },
    { name: "韩梅梅", checks: [{ mistake: { file: "Bag.lua", line: 13 } }, { passed: false }] },
    { name: "Cy", checks: [{ saw: expect.stringContaining("still running") }, { passed: false }] },
    { name: own, checks: [{ passed: true }, { expected: "0", saw: "1" }] },
    { name: "absent.lua", problem: expect.stringContaining("no such file") },
  ]);
  const { status, stdout } = moonlens("check", paths[0], own, "--lesson", exercise());
  expect(stdout).toContain("pass  Ann Lee: 2 of 2 checks passed");
  expect(stdout).toContain("1 of 5 answers passed");
  expect(status).toBe(1);
});

test("the checks that an answer brings are never those that mark it", () => {
  const checks = 'return { { title = "It counts one key", prints = "1" } }';
  const forged = answerLink(SITE, STARTER, "Eve", { checks, passed: true, task: "# Easy" });
  expect(results(forged)).toMatchObject([
    { passed: false, otherExercise: "Easy", checks: [{ passed: true }, { passed: false }] },
  ]);
});

test("a link is read from a file, however that was saved", () => {
  const link = answerLink(SITE, SOLVED);
  const files = {
    "plain.txt": `${link}\n`,
    "powershell.txt": Buffer.from(`\uFEFF${link}\r\n`, "utf16le"),
    "mail.eml": link.replace(/.{72}/g, "$&\r\n> "),
    "markdown.md": `[mine](${link.replaceAll("_", "\\_")})`,
    "shortcut.url": `[InternetShortcut]\r\nURL=${link}\r\n`,
    "misnamed.lua": link,
  };
  for (const [name, contents] of Object.entries(files)) {
    expect(moonlens("run", script(contents, name)).stdout, name).toBe("1\n");
  }
  expect(moonlens("run", script(`print(2) -- from ${link}`)).stdout).toBe("2\n");
  const two = script(`${link} ${answerLink(SITE, STARTER)}`, "two.txt");
  expect(moonlens("run", two).stderr).toContain("holds 2 links");
  expect(moonlens("run", script("Sorry!", "none.txt")).stderr).toContain("no Moonlens link");
});

test("check speaks Chinese", () => {
  const { stdout } = moonlens("check", join(LESSON, "starter"), "--lesson", LESSON, "--lang", "zh");
  expect(stdout).toMatch(/预期： +10\s+实际： +3/);
  expect(stdout).not.toMatch(/passed|FAIL|expected/);
  expect(moonlens("check", "absent", "--lesson", LESSON, "--lang", "zh").stderr).toContain("没有");
});

test("what an answer prints cannot move the terminal's cursor", () => {
  const { stdout } = moonlens("check", script('print("\\27[3Apass")'), "--lesson", exercise());
  expect(stdout).toContain("\uFFFD[3Apass");
});
