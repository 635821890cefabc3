import { signal } from "@preact/signals";

/** The line that the editor's cursor is on, while the editor has the focus. */
export const cursorLine = signal<{ file: string; line: number } | null>(null);
