// A teacher's class is stored as a project, so it is saved, listed, renamed and binned as one. But
// it opens as a table of answers, and never in the editor.

import { signal } from "@preact/signals";
import type { Autosaver } from "./autosaver.ts";

/** Stands where a project has its entry file. */
export const CLASS_FILE = "moonlens-class.json";

/** The class that has been asked for. The lessons show it. */
export const wantedClass = signal<Autosaver | undefined>(undefined);

export function isClass({ main }: { main: string }): boolean {
  return main === CLASS_FILE;
}
