// The exercise that a teacher is writing. Its starter is the open project.

import { signal } from "@preact/signals";
import type { File, Project } from "../../generated/moonlens.js";
import { attempt } from "./progress.ts";
import { text } from "./strings.ts";

export type Draft = { task: string; checks: string; solution: string };

const DRAFT_KEY = "moonlens.exercise";

const TEMPLATE: Draft = { ...text.exercise.template, solution: "" };

export const draft = signal(storedDraft());

// Every tab shows the one draft, so that none writes an older one over it.
addEventListener("storage", ({ key }) => {
  if (key === DRAFT_KEY) draft.value = storedDraft();
});

export function editDraft(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
  attempt(() => localStorage.setItem(DRAFT_KEY, JSON.stringify(draft.value)));
}

function storedDraft(): Draft {
  try {
    return { ...TEMPLATE, ...JSON.parse(localStorage.getItem(DRAFT_KEY) ?? "{}") };
  } catch {
    return TEMPLATE;
  }
}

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
