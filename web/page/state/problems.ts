import { computed } from "@preact/signals";
import type { Place } from "../../generated/moonlens.js";
import { checkedProject, output, runningProject, syntaxError } from "./playback.ts";
import { bytesOf, project } from "./workspace.ts";

export type Mark = { severity: "error" | "warning"; message: string; place: Place };

/** The errors and warnings to underline: the first at each place. */
export const problems = computed((): Mark[] => {
  if (syntaxError.value) {
    const { message, place } = syntaxError.value;
    return place ? [{ severity: "error", message, place }] : [];
  }
  const marks = new Map<string, Mark>();
  for (const { kind, text, place } of output.value.entries) {
    if (kind === "print" || !place) continue;
    const key = `${kind} ${place.file} ${place.from}`;
    if (!marks.has(key)) marks.set(key, { severity: kind, message: text, place });
  }
  return [...marks.values()];
});

/** Whether a place's offsets still fit its file, which may have been edited since it was run. */
export function isCurrent({ file, framework }: Place): boolean {
  const owner = syntaxError.value ? checkedProject.value : runningProject.value;
  return framework || bytesOf(owner, file) === bytesOf(project.value, file);
}
