// Opening an answer to look at it: one whose link has been followed, or a row of a class.

import {
  type AnswerSheet,
  decodeLink,
  exerciseId,
  openLesson,
  type Project,
} from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import { notifyOfError } from "../../../core/state/notices.ts";
import { run } from "../../../core/state/playback/scheduling.ts";
import { bytesOf, openedProject, openTab } from "../../../core/state/workspace.ts";
import { changesOf } from "../../../core/storage/drafts.ts";
import { bundleOf, listExercises } from "../authoring/exercises.ts";
import { showRun } from "../checkRuns.ts";
import type { Classroom } from "../classes/classroom.ts";
import { findClassOf } from "../classes/library.ts";
import { titleOf } from "../sections.ts";
import { attachLesson, beginTrial } from "../state.ts";

/** Shows the task and the results beside an answer that is open already. */
export async function reviewLink(opened: Project, sheet: AnswerSheet, link: string) {
  const own = await findOwnCopy(sheet).catch(() => undefined);
  const bundle = own ?? bundleOf(opened, { ...sheet, solution: [] });
  const review = { kind: "link", sheet, link, isOwnCopy: own !== undefined } as const;
  attachLesson(opened, { ...openLesson(bundle, language), id: null, bundle, review });
  const commented = sheet.feedback?.comments.find(({ file }) => bytesOf(opened, file));
  if (commented && openedProject.value === opened) openTab(commented.file);
}

/** With a `check`, it is that check's run that opens. */
export function reviewEntry(classroom: Classroom, entry: number, check?: number): void {
  const { bundle, view } = classroom.exercise.value;
  const answer = { ...decodeLink(classroom.linkOf(entry)), dialect: view.starter.dialect };
  const name = classroom.find(entry)?.name;
  const review = { kind: "class", classroom, entry } as const;
  const lesson = beginTrial(answer, { ...view, bundle, review }, { name, trial: "marking" });
  const [edited] = changesOf(view.starter, answer).filter((change) => change.text !== undefined);
  if (edited) openTab(edited.path);
  run();
  if (check !== undefined) showRun(lesson, check).catch(notifyOfError);
}

/** The exercise as this browser's user keeps it: in a class, or else as a draft. */
async function findOwnCopy(sheet: AnswerSheet): Promise<Project | undefined> {
  const classroom = await findClassOf(sheet.exercise);
  if (classroom) return classroom.exercise.value.bundle;
  const namesakes = (await listExercises()).filter(({ title }) => title === titleOf(sheet.task));
  const bundles = await Promise.all(namesakes.map((exercise) => exercise.read()));
  return bundles.find((bundle) => exerciseId(bundle) === sheet.exercise) ?? bundles[0];
}
