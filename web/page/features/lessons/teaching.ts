// The ways in to a teacher's tools, which no student downloads.

import type { Project } from "../../../generated/moonlens.js";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { lesson } from "./state.ts";

export function showExerciseDialog(): void {
  // What the teacher has typed in a trial is not the starter.
  lesson.value?.goBack?.();
  showDialog(async () => (await import("./authoring/ExerciseDialog.tsx")).ExerciseDialog);
}

export async function editExercise(bundle: Project): Promise<void> {
  (await import("./authoring/draft.ts")).openAsDraft(bundle);
  showExerciseDialog();
}

export function showClasses(): void {
  showDialog(async () => (await import("./classes/ClassList.tsx")).ClassList);
}
