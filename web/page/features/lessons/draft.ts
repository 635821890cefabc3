// The exercise that a teacher is writing. Its starter is the open project, which keeps it.

import { computed } from "@preact/signals";
import type { File, Project } from "../../../generated/moonlens.js";
import { notice, notify } from "../../core/state/notices.ts";
import { origin } from "../../core/state/workspace.ts";
import type { Draft } from "../../core/storage/database.ts";
import { autosaver } from "../../core/storage/state.ts";
import { leaveLesson } from "./state.ts";
import { text } from "./strings.ts";

const TEMPLATE: Draft = { ...text.exercise.template, solution: "" };

export const draft = computed(() => autosaver.value?.draft.value ?? TEMPLATE);

export function editDraft(change: Partial<Draft>): void {
  // A lesson's code becomes a project, for the draft to belong to.
  if (origin.value.kind === "lesson") leaveLesson();
  // An Undo on offer could take this edit back too.
  if (notice.value?.undo) notify(null);
  autosaver.value?.setDraft({ ...draft.value, ...change });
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
