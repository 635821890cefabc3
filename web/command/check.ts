import { parseArgs } from "node:util";
import {
  type CheckResult,
  type Language,
  type LinkMarking,
  markLink,
  markSolution,
  openLesson,
  type Project,
} from "../generated/moonlens.js";
import { printLines } from "./output.ts";
import { isLink, linksAt, readLesson, readProject } from "./project.ts";
import { Refusal, refusing } from "./refusal.ts";
import { speak, text } from "./strings.ts";

const FLAGS = {
  lesson: { type: "string" },
  json: { type: "boolean", default: false },
  lang: { type: "string" },
} as const;

/** An answer that has yet to be read. `mark` throws a `Refusal` if it cannot be. */
type Answer = { name: string; mark: (lesson: Project, language: Language) => LinkMarking };

type Result = { name: string } & (LinkMarking | { passed: false; checks: []; problem: string });

export function check(args: string[]): number {
  const { values: flags, positionals: paths } = refusing(() =>
    parseArgs({ args, options: FLAGS, allowPositionals: true }),
  );
  const language = languageOf(flags);
  speak(language);
  if (paths.length === 0) throw new Refusal(text.giveAnswer);
  if (flags.lesson === undefined) throw new Refusal(text.giveLesson);
  const lesson = readLesson(flags.lesson);
  refusing(() => openLesson(lesson, language), "--lesson");

  const answers = paths.flatMap(answersAt);
  const isAlone = answers.length === 1;
  const results = answers.map(({ name, mark }, at) => {
    const named = { name: name || text.unnamed(at + 1) };
    const marking = () => mark(lesson, language);
    const result: Result = { ...named, ...(isAlone ? marking() : orProblem(marking)) };
    printLines(flags.json ? [JSON.stringify(result)] : report(result, isAlone).map(printable));
    return result;
  });
  const passed = results.filter((result) => result.passed).length;
  if (!isAlone && !flags.json) printLines([text.answersPassed(passed, results.length)]);
  return passed === results.length ? 0 : 1;
}

/** A program that reads the JSON gets the same words on every system. */
function languageOf({ lang, json }: { lang?: string; json: boolean }): Language {
  const wanted = lang ?? (json ? "en" : new Intl.DateTimeFormat().resolvedOptions().locale);
  if (/^zh/i.test(wanted)) return "zh";
  if (lang === undefined || /^en/i.test(lang)) return "en";
  throw new Refusal(`--lang takes en or zh, not "${lang}".`);
}

function answersAt(path: string): Answer[] {
  const file = isLink(path) ? undefined : path;
  try {
    const links = refusing(() => linksAt(path), file);
    if (links.length === 0) {
      return [{ name: path, mark: (...by) => markSolution(readProject(path), ...by) }];
    }
    // A log holds the teacher's links too. One that is given by itself is meant to be marked.
    const isLog = links.length > 1;
    const sent = links.filter(({ kind }) => !isLog || kind === "answer");
    if (sent.length === 0) throw new Refusal(`${path}: ${text.onlyTeachers}`);
    return sent.map(({ link, name, sender }) => ({
      name: name || (isLog ? sender : (file ?? "")),
      mark: (...by) => refusing(() => markLink(link, ...by), file),
    }));
  } catch (refusal) {
    const mark = () => {
      throw refusal;
    };
    return [{ name: file ?? "", mark }];
  }
}

/** Among many answers, one that cannot be marked spoils only its own result. */
function orProblem(mark: () => LinkMarking) {
  try {
    return mark();
  } catch (error) {
    return { passed: false as const, checks: [] as [], problem: (error as Error).message };
  }
}

function report(result: Result, isAlone: boolean): string[] {
  const { verdicts } = text;
  if ("problem" in result) return [`${verdicts.unread}  ${result.name}`, `      ${result.problem}`];
  const { name, checks, otherExercise } = result;
  const failed = checks.filter((check) => !check.passed);
  const score = text.checksPassed(checks.length - failed.length, checks.length);
  const notes = otherExercise === undefined ? [] : [text.answersOther(otherExercise)];
  if (isAlone) return [...notes, ...checks.flatMap(describe), score];
  const verdict = result.passed ? verdicts.passed : verdicts.failed;
  const details = [...notes, ...failed.flatMap(describe)].map((line) => `      ${line}`);
  return [`${verdict}  ${name}: ${score}`, ...details];
}

function describe({ title, passed, tried, expected, saw, mistake }: CheckResult): string[] {
  const said = { tried, expected, saw, hint: mistake?.message };
  const details = Object.entries(said).flatMap(([name, lines]) => {
    const label = text.details[name as keyof typeof said];
    return (lines?.split("\n") ?? []).map(
      (line, at) => `      ${at ? " ".repeat(10) : label}${line}`,
    );
  });
  return [`${passed ? text.verdicts.passed : text.verdicts.failed}  ${title}`, ...details];
}

/** What an answer prints must not move the cursor, and so write over its own verdict. */
function printable(line: string): string {
  return line.replace(/(?!\t)\p{Cc}/gu, "\uFFFD");
}
