// Replacing in all files, and taking that back. Each file's own Ctrl+Z takes its part back too.

import { computed, effect, signal } from "@preact/signals";
import type { File } from "../../../generated/moonlens.js";
import type { Search } from "../../../worker/finder/protocol.ts";
import { notifyOfError } from "../../core/state/notices.ts";
import { openedProject, project, writeFiles } from "../../core/state/workspace.ts";
import { autosaver } from "../../core/storage/state.ts";
import type { Finder } from "./finder.ts";
import { text } from "./strings.ts";

/** What came of the last one, with the files that it changed as they were before and after. */
export const lastReplacement = signal<{ summary: string; before: File[]; after: File[] } | null>(
  null,
);

/** False once one of those files has been edited again, since that edit would be lost. */
export const canUndo = computed(() => {
  const after = lastReplacement.value?.after;
  if (!after?.[0]) return false;
  const present = new Set(project.value.files);
  return after.every((file) => present.has(file));
});

effect(() => {
  openedProject.value;
  lastReplacement.value = null;
});

export async function replaceAll(finder: Finder, search: Search): Promise<void> {
  const old = project.value.files;
  try {
    const { files: after, replaced, leftOut } = await finder.ask(old, "replace", search);
    if (project.value.files !== old) throw new Error(text.outdated);
    if (replaced + leftOut === 0) return;
    const changed = new Set(after.map((file) => file.path));
    const before = old.filter((file) => changed.has(file.path));
    if (after.length > 0) {
      autosaver.value?.markVersion();
      writeFiles(after);
    }
    const summary = [text.replaced(replaced, after.length), leftOut ? text.leftOut(leftOut) : ""];
    lastReplacement.value = { summary: summary.join(" ").trim(), before, after };
  } catch (error) {
    notifyOfError(error);
  }
}

export function undoReplacement(): void {
  if (canUndo.value) writeFiles(lastReplacement.value?.before ?? []);
  lastReplacement.value = null;
}
