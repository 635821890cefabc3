import { effect, signal } from "@preact/signals";
import { lensTab } from "./layout.ts";
import { runningProject } from "./playback.ts";

/** A table or an engine object, by its serial number, which stays the same all through a run. */
export type Subject = { kind: "table" | "node"; serial: number };

/** What all the panes of the lens are about. */
export const selection = signal<Subject | null>(null);

effect(() => {
  runningProject.value;
  selection.value = null;
});

export function showInObjects(table: number): void {
  selection.value = { kind: "table", serial: table };
  lensTab.value = "objects";
}
