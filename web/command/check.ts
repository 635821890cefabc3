import { type CheckResult, markSolution } from "../generated/moonlens.js";
import { printLines } from "./output.ts";
import { readLesson, readProject } from "./project.ts";
import { parsePathAndFlags, Refusal, refusing } from "./refusal.ts";

const FLAGS = {
  lesson: { type: "string" },
  json: { type: "boolean", default: false },
} as const;

export function check(args: string[]): number {
  const { path, flags } = parsePathAndFlags(args, FLAGS);
  if (flags.lesson === undefined) throw new Refusal("Give --lesson: a lesson's folder or link.");
  const [lesson, solution] = [readLesson(flags.lesson), readProject(path)];
  const marking = refusing(() => markSolution(solution, lesson, "en"), "--lesson");
  const passed = marking.checks.filter((result) => result.passed).length;
  const summary = `${passed} of ${marking.checks.length} checks passed`;
  printLines(
    flags.json ? [JSON.stringify(marking)] : [...marking.checks.flatMap(describe), summary],
  );
  return marking.passed ? 0 : 1;
}

function describe({ title, passed, tried, expected, saw }: CheckResult): string[] {
  const details = Object.entries({ tried, expected, saw }).flatMap(([name, text]) =>
    (text?.split("\n") ?? []).map(
      (line, at) => `      ${(at ? "" : `${name}:`).padEnd(10)}${line}`,
    ),
  );
  return [`${passed ? "pass" : "FAIL"}  ${title}`, ...details];
}
