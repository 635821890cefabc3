// Writing and playing an exercise's solution, in the page's own editor and on its stage.

import { effect, untracked } from "@preact/signals";
import { type LessonView, openLesson, type Project } from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import { run } from "../../../core/state/playback/scheduling.ts";
import { openedProject, openTab, project } from "../../../core/state/workspace.ts";
import type { Autosaver } from "../../../core/storage/autosaver.ts";
import { bytesOfChange, changesOf, type Draft, solutionOf } from "../../../core/storage/drafts.ts";
import { autosaver } from "../../../core/storage/state.ts";
import { titleOf } from "../sections.ts";
import { attachLesson, beginTrial, type Lesson, lesson } from "../state.ts";
import { draft, editDraft, TEMPLATE } from "./draft.ts";
import { bundleOf } from "./exercises.ts";

/** The solutions, as they were opened, that an Undo may come back to. */
const edited = new WeakSet<Project>();

// Every edit goes into the draft of the project that the solution is for.
effect(() => {
  const [owner, solution] = [lesson.value?.solving, project.value];
  untracked(() => {
    if (!owner || (solution === openedProject.value && !edited.has(solution))) return;
    edited.add(openedProject.value);
    changeDraft(owner, { solution: changesOf(owner.project, solution) });
  });
});

export function beginSolving(): void {
  editDraft({});
  const [owner, { solution: changes }] = [autosaver.value, draft.value];
  if (!owner) return;
  const from = { name: owner.name.value, trial: "solution" } as const;
  beginTrial(solutionOf(owner.project, changes), lessonOf(owner), from);
  const first = changes.find(bytesOfChange);
  if (first) openTab(first.path);
  run();
}

export function draftOf(owner: Autosaver): Draft {
  return owner.draft.value ?? TEMPLATE;
}

/** Has the pane beside the solution follow. */
export function changeChecks(current: Lesson, owner: Autosaver, checks: string): void {
  changeDraft(owner, { checks });
  attachLesson(openedProject.value, { ...current, ...lessonOf(owner) });
}

function changeDraft(owner: Autosaver, change: Partial<Draft>): void {
  owner.setDraft({ ...draftOf(owner), ...change });
}

function lessonOf(owner: Autosaver) {
  const bundle = bundleOf(owner.project, draftOf(owner));
  return { ...viewOf(bundle, owner), bundle, solving: owner };
}

/** A solution can be written before there is any check that works. */
function viewOf(bundle: Project, owner: Autosaver): LessonView {
  try {
    return openLesson(bundle, language);
  } catch {
    const { task } = draftOf(owner);
    return { title: titleOf(task), text: task, starter: owner.project, solution: null, checks: [] };
  }
}
