// The exercise that a teacher is writing. Its starter is the open project.

import { effect, signal } from "@preact/signals";
import type { File, Project } from "../../generated/moonlens.js";
import { openProject } from "../state/workspace.ts";
import { dialog, type Lesson } from "./state.ts";
import { text } from "./strings.ts";

export type Draft = { task: string; checks: string; solution: string };

const DRAFT_KEY = "moonlens.exercise";

export const draft = signal<Draft>({ ...text.exercise.template, solution: "" });

try {
  draft.value = { ...draft.value, ...JSON.parse(localStorage.getItem(DRAFT_KEY) ?? "{}") };
} catch {
  // Where storage is denied, the draft lasts as long as the page does.
}

const restored = draft.value;

effect(() => {
  try {
    if (draft.value !== restored) localStorage.setItem(DRAFT_KEY, JSON.stringify(draft.value));
  } catch {
    // As above.
  }
});

/** A lesson's files, as one project. The solution differs from the starter in its main file. */
export function bundleOf(starter: Project, { task, checks, solution }: Draft): Project {
  const file = (path: string, source: string) => ({
    path,
    bytes: new TextEncoder().encode(source),
  });
  const inside = (folder: string, files: File[]) =>
    files.map(({ path, bytes }) => ({ path: `${folder}/${path}`, bytes }));
  const solved = starter.files.map((own) =>
    own.path === starter.main ? file(own.path, solution) : own,
  );
  return {
    ...starter,
    main: `starter/${starter.main}`,
    files: [
      file("lesson.md", task),
      file("checks.lua", checks),
      ...inside("starter", starter.files),
      ...inside("solution", solution.trim() ? solved : []),
    ],
  };
}

/** Ends a trial, with the starter as it was before. */
export function resumeDraft(trial: Lesson): void {
  openProject(trial.starter);
  dialog.value = "exercise";
}
