// The exercise that a teacher is writing. Its starter is the project that holds it, and its solution
// is kept as what it changes, so that it follows the starter in every other file.

import type { File, Project } from "../../../generated/moonlens.js";

export type Draft = { task: string; checks: string; solution: SolutionFile[] };

/** A file as the solution has it. One with neither `text` nor `base64` is one that it removes. */
export type SolutionFile = { path: string; text?: string; base64?: string };

/** Before format 3, a solution was the text of the main file, or blank. */
export type EarlyDraft = Omit<Draft, "solution"> & { solution: string };

export function upgradeDraft(draft: Draft | EarlyDraft, main: string): Draft {
  const { solution } = draft;
  if (typeof solution !== "string") return { ...draft, solution };
  return { ...draft, solution: solution.trim() ? [{ path: main, text: solution }] : [] };
}

export function solutionOf(starter: Project, changes: SolutionFile[]): Project {
  const files = new Map(starter.files.map((file) => [file.path, file]));
  for (const { path, ...contents } of changes) {
    const bytes = bytesOfChange(contents);
    if (bytes) files.set(path, { path, bytes });
    else files.delete(path);
  }
  return { ...starter, files: [...files.values()] };
}

export function changesOf(starter: Project, solution: Project): SolutionFile[] {
  const given = new Map(starter.files.map(({ path, bytes }) => [path, bytes]));
  const kept = new Set(solution.files.map((file) => file.path));
  const changed = solution.files.filter(({ path, bytes }) => !areEqual(given.get(path), bytes));
  const removed = [...given.keys()].filter((path) => !kept.has(path));
  return [...changed.map(changeTo), ...removed.map((path) => ({ path }))];
}

export function bytesOfChange({ text, base64 }: Omit<SolutionFile, "path">) {
  if (text !== undefined) return new TextEncoder().encode(text);
  if (base64 !== undefined) return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return undefined;
}

export function areEqual(one: Uint8Array | undefined, other: Uint8Array): boolean {
  return one === other || (one?.length === other.length && one.every((it, at) => it === other[at]));
}

function changeTo({ path, bytes }: File): SolutionFile {
  try {
    return { path, text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { path, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}
