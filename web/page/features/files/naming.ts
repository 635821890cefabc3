// Making and renaming files. Each function throws Rust's refusal, and then has changed nothing.

import { dependentsOf, type File, typedPath, updateRequires } from "../../../generated/moonlens.js";
import { reveal } from "../../core/state/playback/reveal.ts";
import {
  insertFile,
  isScript,
  moveFile,
  outline,
  undoably,
  writeFile,
} from "../../core/state/workspace.ts";
import { text } from "./strings.ts";

/** The path that a typed name means, for a new file or for one that is `renamed`. */
export function pathFor(typed: string, renamed?: File): string {
  return typedPath(outline(), typed, renamed);
}

export function createFile(typed: string): void {
  const path = pathFor(typed);
  insertFile({ path, bytes: new Uint8Array() });
  reveal({ file: path, line: 1, from: 0, to: 0, framework: false }, true);
}

/** The scripts whose requires a rename of `file` may have to update. */
export function dependents(file: File): string[] {
  return isScript(file.path) ? dependentsOf(outline(isScript), file.path) : [];
}

export function renameFile(file: File, typed: string, updatesRequires: boolean): void {
  const [from, to] = [file.path, pathFor(typed, file)];
  if (to === from) return;
  const updated = updatesRequires ? updateRequires(outline(isScript), from, to) : [];
  const paths = updated.map(({ path }) => (path === from ? to : path));
  undoably(paths.length > 0 ? text.renamedAndUpdated(to, paths) : text.renamed(to), () => {
    for (const { path, bytes } of updated) writeFile(path, bytes);
    moveFile(from, to);
  });
}
