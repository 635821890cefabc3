import { computed } from "@preact/signals";
import type { ConsoleEntry, EditView, Place } from "../../../generated/moonlens.js";
import { editOf } from "./fixes.ts";
import { messageOf } from "./hints.ts";
import { output } from "./playback/output.ts";
import { checkedProject, runningProject, syntaxError } from "./playback/run.ts";
import { bytesOf, project } from "./workspace.ts";

export type Mark = {
  severity: "error" | "warning" | "hint";
  message: string;
  place: Place;
  edit: EditView | undefined;
};

/** The errors, warnings and hints to underline: the first of each kind at each place. */
export const problems = computed((): Mark[] => {
  const problem = syntaxError.value;
  const entries: ConsoleEntry[] = problem
    ? [{ kind: "error", text: problem.message, place: problem.place, traceback: [] }]
    : output.value.entries;
  const marks = new Map<string, Mark>();
  for (const entry of problem?.hint ? [...entries, problem.hint] : entries) {
    const { kind: severity, place } = entry;
    if (severity === "print" || !place) continue;
    const key = `${severity} ${place.file} ${place.from}`;
    if (!marks.has(key))
      marks.set(key, { severity, message: messageOf(entry), place, edit: editOf(entry) });
  }
  return [...marks.values()];
});

/** Whether a place's offsets still fit its file, which may have been edited since it was run. */
export function isCurrent({ file, framework }: Place): boolean {
  const owner = syntaxError.value ? checkedProject.value : runningProject.value;
  return framework || bytesOf(owner, file) === bytesOf(project.value, file);
}
