// What the rest of the page may ask of the editor that is on show.

import type { EditorView } from "@codemirror/view";
import { signal } from "@preact/signals";
import { notifyOfError } from "../../core/state/notices.ts";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { goToDefinition } from "./assist.ts";

/** The longest selection that is taken for something to search for. */
const MAX_SOUGHT_LENGTH = 200;

export const shownView = signal<EditorView | undefined>(undefined);

/** The editor's text, and the cursor's offset in it. */
export function cursor(): { text: string; offset: number } {
  const state = shownView.value?.state;
  return { text: state?.doc.toString() ?? "", offset: state?.selection.main.head ?? 0 };
}

/** Nothing unless a little of one line is selected. */
export function selectedText(): string {
  const state = shownView.value?.state;
  if (!state) return "";
  const { from, to } = state.selection.main;
  const isShort = to - from <= MAX_SOUGHT_LENGTH && to <= state.doc.lineAt(from).to;
  return isShort ? state.sliceDoc(from, to) : "";
}

export function goToDefinitionAtCursor(): void {
  const view = shownView.value;
  view?.focus();
  if (view) goToDefinition(view);
}

export function formatFile(): void {
  const view = shownView.value;
  view?.focus();
  if (view) import("./formatting.ts").then(({ format }) => format(view)).catch(notifyOfError);
}

export function showShortcuts(): void {
  showDialog(async () => (await import("./Shortcuts.tsx")).Shortcuts);
}
