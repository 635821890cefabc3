// The ways in. All else of this feature is fetched when one of them is first used.

import { effect, signal } from "@preact/signals";
import { showsTree } from "../../core/state/layout.ts";
import { activePath, openedProject } from "../../core/state/workspace.ts";
import { showDialog } from "../../core/ui/dialogs.tsx";

export type SearchRequest = { kind: "search"; sought: string; wantsToReplace: boolean };
export type ReferencesRequest = { kind: "references"; path: string; text: string; offset: number };

/** What the pane beside the editor was last asked for. It shows in place of the file tree. */
export const finding = signal<SearchRequest | ReferencesRequest | null>(null);

effect(() => {
  [showsTree.value, openedProject.value];
  finding.value = null;
});

export function searchFiles(sought: string, wantsToReplace: boolean): void {
  finding.value = { kind: "search", sought, wantsToReplace };
}

export function findReferences(cursor: { text: string; offset: number }): void {
  finding.value = { kind: "references", path: activePath.value, ...cursor };
}

export function quickOpen(typed: string): void {
  showDialog(async () => (await import("./QuickOpen.tsx")).quickOpenWith(typed));
}
