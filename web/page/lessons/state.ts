// The lesson being taken. Its starter is an ordinary project in the editor, so the lesson lasts
// for as long as that project is the open one.

import { batch, computed, effect, signal } from "@preact/signals";
import { type LessonView, openLesson, type Project } from "../../generated/moonlens.js";
import { language } from "../state/language.ts";
import { frontPane } from "../state/layout.ts";
import { notifyOfError } from "../state/notices.ts";
import { run } from "../state/playback.ts";
import {
  activePath,
  openedProject,
  openProject,
  project,
  tabs,
  undoably,
} from "../state/workspace.ts";
import { exerciseId, keepEdits, loadEdits } from "./progress.ts";
import { text } from "./strings.ts";

export type Lesson = LessonView & {
  /** What its progress is kept under. A teacher's trial has none. */
  id: string | null;
  bundle: Project;
};

/** A reload, as for a change of language, returns this tab to its lesson. */
const RESUME_KEY = "moonlens.openLesson";

const taken = signal<{ lesson: Lesson; opened: Project } | null>(null);

export const lesson = computed(() =>
  taken.value?.opened === openedProject.value ? taken.value?.lesson : undefined,
);

/** The dialog that is open, if any. */
export const dialog = signal<"course" | "exercise" | null>(null);

/** Throws the lesson's fault, if it has one, and then changes nothing. */
export function takeLesson(id: string | null, bundle: Project): void {
  const view = openLesson(bundle, language);
  const files = loadEdits(id) ?? view.starter;
  const losesEdits = id !== null && !lesson.value?.id && project.value !== openedProject.value;
  batch(() => {
    if (losesEdits) undoably(text.opened, () => openProject(files));
    else openProject(files);
    taken.value = { lesson: { ...view, id, bundle }, opened: openedProject.value };
    frontPane.value = "lesson";
  });
  run();
}

export function startOver(current: Lesson): void {
  undoably(text.startedOver, () => {
    project.value = current.starter;
    tabs.value = [current.starter.main];
    activePath.value = current.starter.main;
  });
}

export function leaveLesson(): void {
  taken.value = null;
}

/** Opens an exercise's link as a lesson, and keeps the learner's edits. */
export function followLessons(): void {
  const resumed = withSession((storage) => storage.getItem(RESUME_KEY));
  if (resumed && !location.hash) {
    import("./catalogue.ts").then(({ takeFromCourse }) => takeFromCourse(resumed), notifyOfError);
  }
  effect(() => {
    const opened = openedProject.value;
    if (isExercise(opened)) queueMicrotask(() => takeExercise(opened));
  });
  effect(() => {
    const id = lesson.value?.id;
    withSession((storage) => storage.setItem(RESUME_KEY, id ?? ""));
  });
  effect(() => {
    const id = lesson.value?.id;
    if (id) keepEdits(id, project.value);
  });
}

function isExercise({ main, files }: Project): boolean {
  return main.startsWith("starter/") && files.some((file) => file.path === "checks.lua");
}

function takeExercise(bundle: Project): void {
  try {
    takeLesson(exerciseId(bundle), bundle);
  } catch (error) {
    notifyOfError(error);
  }
}

function withSession<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
