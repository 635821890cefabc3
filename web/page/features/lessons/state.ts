// The lesson being taken. Its starter is an ordinary project in the editor, so the lesson lasts
// for as long as that project is the open one.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import {
  type AnswerSheet,
  exerciseId,
  type LessonView,
  openLesson,
  type Project,
} from "../../../generated/moonlens.js";
import { language } from "../../core/base/language.ts";
import { linkToStore } from "../../core/base/links.ts";
import { hasWasm, wasmReady } from "../../core/base/wasm.ts";
import { frontPane, showLookupTab } from "../../core/state/layout.ts";
import { notifyOfError } from "../../core/state/notices.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import {
  bookmark,
  configure,
  openedProject,
  openProject,
  origin,
  project,
  replaceProject,
  setOrigin,
  type TrialKind,
  undoably,
} from "../../core/state/workspace.ts";
import type { Autosaver } from "../../core/storage/autosaver.ts";
import { addProject, bringIn } from "../../core/storage/state.ts";
import { onReturnToTab } from "../../core/storage/tabs.ts";
import { Answer } from "./answer.ts";
import type { Classroom } from "./classes/classroom.ts";
import { previewExerciseId, previewLesson } from "./preview.ts";
import { text } from "./strings.ts";

export type Lesson = LessonView & {
  /** What its progress is kept under. A teacher's trial has none, and no `answer`. */
  id: string | null;
  bundle: Project;
  answer?: Answer;
  /** Ends a trial, with all as it was before. */
  goBack?: () => void;
  /** Set if the code is someone's finished answer. */
  review?: Review;
  /** Set if the code is the solution of the draft that this keeps. */
  solving?: Autosaver;
};

export type Review =
  | { kind: "class"; classroom: Classroom; entry: number }
  /** Unless the checks are the reader's own copy, they are those that came in the link. */
  | { kind: "link"; link: string; sheet: AnswerSheet; isOwnCopy: boolean };

/** By the project that each opened, so that going back to that project resumes its lesson. */
const taken = new WeakMap<Project, Lesson>();
const changes = signal(0);

export const lesson = computed(() => {
  changes.value;
  return taken.get(openedProject.value);
});

/** Puts a lesson beside a project that is open, or is about to be. */
export function attachLesson(opened: Project, attached: Lesson): void {
  taken.set(opened, attached);
  batch(() => {
    changes.value++;
    frontPane.value = "lesson";
    showLookupTab();
  });
}

/** Opens code that is not saved as a project. Its `goBack` returns to what was open before. */
export function beginTrial(
  opened: Project,
  about: Omit<Lesson, "id">,
  from: { name?: string; trial?: TrialKind },
): Lesson {
  const trial = { ...about, id: null, goBack: lesson.value?.goBack ?? bookmark() };
  batch(() => {
    attachLesson(opened, trial);
    openProject(opened, { kind: "lesson", id: null, ...from });
  });
  return trial;
}

export function isExerciseId(id: string | null): id is `exercise.${string}` {
  return id?.startsWith("exercise.") ?? false;
}

/** Throws the lesson's fault, if it has one, and then changes nothing. */
export function takeLesson(id: string | null, bundle: Project): void {
  const enter = () => enterLesson(id, bundle);
  const hidesEdits = id !== null && !lesson.value && project.value !== openedProject.value;
  if (hidesEdits) undoably(text.opened, enter);
  else enter();
  run();
}

/** Returns to a lesson after a reload. One of the course has no `exercise`. */
export async function resumeLesson(id: string, exercise: Project | undefined): Promise<void> {
  const bundle = exercise ?? (await import("./catalogue.ts")).bundleFromCourse(id);
  if (bundle) await (hasWasm.value ? enterLesson(id, bundle) : enterEarly(id, bundle));
}

export function startOver(current: Lesson): void {
  replaceAnswer(current, current.starter, "startOver", text.startedOver);
}

export function restoreAnswer(current: Lesson, earlier: Project, when: string): void {
  replaceAnswer(current, earlier, "restore", text.earlier.restored(when));
}

/** The answer that goes becomes an earlier one, or a project if the progress cannot take it. */
function replaceAnswer(
  { answer, title }: Lesson,
  next: Project,
  cause: "startOver" | "restore",
  report: string,
): void {
  catchUp();
  const isSetAside = answer?.setAside(project.value, cause) ?? true;
  if (!isSetAside) addProject(title || text.exercise.name, project.value);
  undoably(isSetAside ? report : text.earlier.asProject(report), () => replaceProject(next));
}

/** The code stays in the editor, and becomes a project if it is edited further. */
export function leaveLesson(): void {
  taken.delete(openedProject.value);
  changes.value++;
  if (origin.value.kind === "lesson") setOrigin({ kind: "scratch", name: origin.value.name });
}

/** Opens an exercise's link as a lesson, and keeps the learner's edits. */
export function followLessons(): void {
  effect(() => {
    const opened = openedProject.value;
    if (isExercise(opened)) queueMicrotask(() => takeExercise(opened));
  });
  effect(saveAnswer);
  onReturnToTab(catchUp);
  // An Undo, or the end of a trial, returns to an answer that may have changed meanwhile.
  lesson.subscribe(() => queueMicrotask(catchUp));
}

function saveAnswer(): void {
  const [from, edited, current] = [origin.value, project.value, lesson.value];
  if (from.kind !== "lesson" || untracked(() => current?.answer?.save(edited)) !== false) return;
  // Edits that the progress cannot take are kept as any project is.
  setOrigin({ kind: "own", name: from.name });
}

/** Shows the answer that another tab has stored, so that edits build on it. */
function catchUp(): void {
  if (origin.value.kind !== "lesson") return;
  const newer = lesson.value?.answer?.catchUp();
  if (newer) bringIn(newer);
  else saveAnswer();
}

function enterLesson(id: string | null, bundle: Project): void {
  const view = openLesson(bundle, language);
  if (id === null) return void beginTrial(view.starter, { ...view, bundle }, { name: view.title });
  const answer = new Answer(id, view.starter, keptExercise(id, view, bundle));
  openAnswer({ ...view, id, bundle, answer });
}

/** Opens a lesson before the wasm has come, and has Rust complete it when it does. */
async function enterEarly(id: string, bundle: Project): Promise<void> {
  const preview = previewLesson(bundle);
  const answer = await Answer.early(id, preview.starter, keptExercise(id, preview, bundle));
  const opened = answer.project;
  openAnswer({ ...preview, id, bundle, answer });

  const complete = () => {
    const view = openLesson(bundle, language);
    if (taken.has(opened)) taken.set(opened, { ...view, id, bundle, answer });
    changes.value++;
    const { dialect } = view.starter;
    const isMisread = opened === preview.starter && dialect !== opened.dialect;
    if (isMisread && openedProject.value === opened) configure({ dialect });
  };
  wasmReady.then(complete).catch(notifyOfError);
}

function keptExercise(id: string, { title }: LessonView, bundle: Project) {
  return isExerciseId(id) ? { title, link: linkToStore(bundle) } : undefined;
}

function openAnswer(entered: Lesson & { answer: Answer }): void {
  const { id, bundle, answer, title: name } = entered;
  const exercise = isExerciseId(id) ? bundle : undefined;
  batch(() => {
    attachLesson(answer.project, entered);
    openProject(answer.project, { kind: "lesson", id, exercise, name });
  });
}

function isExercise({ main, files }: Project): boolean {
  return main.startsWith("starter/") && files.some((file) => file.path === "checks.lua");
}

export function takeExercise(bundle: Project): void {
  try {
    if (hasWasm.value) takeLesson(exerciseId(bundle), bundle);
    else enterEarly(previewExerciseId(bundle), bundle).catch(notifyOfError);
  } catch (error) {
    notifyOfError(error);
  }
}
