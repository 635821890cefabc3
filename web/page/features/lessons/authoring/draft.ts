// The exercise that a teacher is writing. Its starter is the open project, which keeps it.

import { computed } from "@preact/signals";
import { openLesson, type Project } from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import { notice, notify } from "../../../core/state/notices.ts";
import { run } from "../../../core/state/playback/scheduling.ts";
import { openProject, origin } from "../../../core/state/workspace.ts";
import { changesOf, type Draft } from "../../../core/storage/drafts.ts";
import { autosaver } from "../../../core/storage/state.ts";
import { checksOf } from "../answers/sheet.ts";
import { leaveLesson } from "../state.ts";
import { text } from "./strings.ts";

export const TEMPLATE: Draft = { ...text.template, solution: [] };

export const draft = computed(() => autosaver.value?.draft.value ?? TEMPLATE);

export function editDraft(change: Partial<Draft>): void {
  // A lesson's code becomes a project, for the draft to belong to.
  if (origin.value.kind === "lesson") leaveLesson();
  // An Undo on offer could take this edit back too.
  if (notice.value?.undo) notify(null);
  autosaver.value?.setDraft({ ...draft.value, ...change });
}

/** Makes a new project of an exercise's starter, with the rest as its draft. */
export function openAsDraft(bundle: Project): void {
  const { title, text: task, starter, solution } = openLesson(bundle, language);
  openProject(starter, { kind: "own", name: title });
  const changes = solution ? changesOf(starter, solution) : [];
  editDraft({ task, checks: checksOf(bundle), solution: changes });
  run();
}
