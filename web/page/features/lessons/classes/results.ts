// What leaves a class: its marks for a spreadsheet, and the links that go back to the students.

import Papa from "papaparse";
import { decodeLink, linkAnswer } from "../../../../generated/moonlens.js";
import { withSheet } from "../../../core/state/answering.ts";
import { addressOf } from "../../../core/state/link.ts";
import { checksOf } from "../answers/sheet.ts";
import type { Classroom } from "./classroom.ts";
import { type Entry, NO_FEEDBACK } from "./format.ts";
import { attemptOf, byName, mistakeOf } from "./groups.ts";
import { text } from "./strings.ts";

/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

/** What a spreadsheet would take for a formula or a date, or for a number that it cannot keep. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^(0\d+|\d{12,}|\d+([-/:e]\d+)+)$/i;

export function csvOf(classroom: Classroom): Blob {
  const { checks } = classroom.exercise.value.view;
  const entries = classroom.entries.value;
  const { name, attempt, passed, of, mistake, comments, problem } = text.columns;

  function rowOf(entry: Entry) {
    const [marking, outcome] = [
      classroom.markingOf(entry.id),
      classroom.outcomes.value.get(entry.id),
    ];
    const { note, comments } = entry.feedback ?? NO_FEEDBACK;
    const remarks = [note, ...comments.map((it) => it.text && `${it.file}:${it.line}: ${it.text}`)];
    const other = marking?.otherExercise;
    return [
      entry.name,
      attemptOf(entry, entries)[0],
      marking?.checks.filter((check) => check.passed).length,
      checks.length,
      ...checks.map((_, at) => marking && Number(marking.checks[at]?.passed)),
      mistakeOf(marking)?.message,
      remarks.filter(Boolean).join("\n"),
      outcome && "problem" in outcome ? outcome.problem : other && text.answersOther(other),
    ];
  }

  const header = [name, attempt, passed, of, ...checks, mistake, comments, problem];
  const csv = Papa.unparse([header, ...byName(entries).map(rowOf)], {
    escapeFormulae: NOT_TAKEN_AS_TEXT,
  });
  return new Blob([BYTE_ORDER_MARK, csv, "\r\n"], { type: "text/csv;charset=utf-8" });
}

/** The answer as it was handed in, with the teacher's checks and comments. */
export function returnedLink(classroom: Classroom, id: number): URL {
  const [link, exercise] = [classroom.linkOf(id), classroom.exercise.value];
  const { name = "", feedback: { note, comments } = NO_FEEDBACK } = classroom.find(id) ?? {};
  const answer = {
    name,
    // The student's progress is kept under the version that they were given.
    exercise: linkAnswer(link)?.exercise ?? exercise.id,
    task: exercise.view.text,
    checks: checksOf(exercise.bundle),
    feedback: { note, comments: comments.filter((comment) => comment.text.trim()) },
  };
  const { dialect } = exercise.view.starter;
  return withSheet(addressOf(location.pathname, { ...decodeLink(link), dialect }), answer);
}

export function hasFeedback({ feedback: { note, comments } = NO_FEEDBACK }: Entry): boolean {
  return [note, ...comments.map((comment) => comment.text)].some((remark) => remark.trim());
}

/** A line for each answer that has comments. */
export function returnedLinks(classroom: Classroom): Blob {
  const lines = byName(classroom.entries.value.filter(hasFeedback)).map(
    ({ id, name }) => `${name}: ${returnedLink(classroom, id).href}\r\n\r\n`,
  );
  return new Blob([BYTE_ORDER_MARK, ...lines], { type: "text/plain;charset=utf-8" });
}
