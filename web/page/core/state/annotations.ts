import type { Extension } from "@codemirror/state";
import { signal } from "@preact/signals";

/** What another feature adds to the editor of each file, by its path, such as a teacher's comments. */
export const annotations = signal(new Map<string, Extension>());
