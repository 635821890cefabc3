// What is kept of each lesson. `docs/formats.md` describes it. Each has a key of its own, so that
// two tabs on different lessons cannot overwrite each other.

import { decodeLink, encodeLink, type Project } from "../../generated/moonlens.js";
import { causeOf, notify } from "../state/notices.ts";
import { text } from "./strings.ts";

export type Progress = {
  version: number;
  passed?: boolean;
  /** The index of the choice made. */
  prediction?: number;
  /** How many hints have been shown. */
  hints?: number;
  /** The learner's project, as a link's fragment. */
  edits?: string;
};

const VERSION = 1;
const KEY_PREFIX = "moonlens.lesson.";

let hasComplained = false;

export function loadProgress(id: string | null): Progress {
  try {
    const stored = id && localStorage.getItem(KEY_PREFIX + id);
    return { version: VERSION, ...JSON.parse(stored || "{}") };
  } catch {
    return { version: VERSION };
  }
}

export function keepProgress(id: string | null, change: Partial<Progress>): void {
  const progress = { ...loadProgress(id), ...change };
  if (id === null) return;
  complainOnce(() => {
    if (progress.version > VERSION) throw new Error(text.newerProgress(progress.version));
    localStorage.setItem(KEY_PREFIX + id, JSON.stringify(progress));
  });
}

export function loadEdits(id: string | null): Project | undefined {
  const { version, edits } = loadProgress(id);
  return edits && version <= VERSION ? decodeLink(edits) : undefined;
}

export function keepEdits(id: string, project: Project): void {
  complainOnce(() => keepProgress(id, { edits: encodeLink(project) }));
}

/** An exercise has no name that lasts, so it goes by a hash (FNV-1a) of its files. */
export function exerciseId({ files }: Project): string {
  let hash = 0x811c9dc5;
  for (const { bytes } of files) {
    for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return `exercise.${(hash >>> 0).toString(16)}`;
}

function complainOnce(keep: () => void): void {
  try {
    keep();
  } catch (error) {
    if (!hasComplained) notify({ tone: "problem", text: text.notKept(causeOf(error)) });
    hasComplained = true;
  }
}
