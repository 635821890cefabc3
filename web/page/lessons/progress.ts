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
  /** An exercise that has been edited, so that it can be found without its link. */
  exercise?: KeptExercise;
};

export type KeptExercise = { title: string; link: string };

const VERSION = 1;
const KEY_PREFIX = "moonlens.lesson.";

const told = new Set<string>();

export function loadProgress(id: string | null): Progress {
  try {
    const stored = id && localStorage.getItem(KEY_PREFIX + id);
    return { version: VERSION, ...JSON.parse(stored || "{}") };
  } catch {
    return { version: VERSION };
  }
}

/** Reads before it writes, so that what another tab has kept of the lesson stays. */
export function keepProgress(id: string | null, change: Partial<Progress>): boolean {
  const progress = { ...loadProgress(id), ...change };
  if (id === null) return true;
  return attempt(() => {
    refuseNewer(progress);
    localStorage.setItem(KEY_PREFIX + id, JSON.stringify(progress));
  });
}

/** The learner's project for a lesson, and a way to keep it that overwrites no other tab's. */
export function editsOf(id: string | null, starter: Project, exercise?: KeptExercise) {
  const progress = loadProgress(id);
  let known = attempt(() => refuseNewer(progress)) ? progress.edits : undefined;
  let latest = known ? decodeLink(known) : starter;

  function keep(edited: Project): boolean {
    if (id === null || edited === latest) return true;
    const stored = loadProgress(id);
    if (stored.version <= VERSION && stored.edits !== known) {
      notify({ tone: "problem", text: text.editedElsewhere });
      return false;
    }
    latest = edited;
    const isEncoded = attempt(() => {
      known = encodeLink(edited);
    });
    return isEncoded && keepProgress(id, { edits: known, exercise });
  }
  return { opened: latest, keep };
}

export function editedExercises(): (KeptExercise & { isPassed: boolean })[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    return keys.sort().flatMap((key) => {
      const { version, exercise, passed = false } = loadProgress(key.slice(KEY_PREFIX.length));
      return exercise && version <= VERSION ? [{ ...exercise, isPassed: passed }] : [];
    });
  } catch {
    return [];
  }
}

/** An exercise has no name that lasts, so it goes by a hash (FNV-1a) of its files. */
export function exerciseId({ files }: Project): string {
  let hash = 0x811c9dc5;
  for (const { bytes } of files) {
    for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return `exercise.${(hash >>> 0).toString(16)}`;
}

/** Whether `use` of the storage worked. If not, the user is told, once for each cause. */
export function attempt(use: () => void): boolean {
  try {
    use();
    return true;
  } catch (error) {
    const cause = (error instanceof DOMException && text.storage[error.name]) || causeOf(error);
    if (!told.has(cause)) notify({ tone: "problem", text: text.notKept(cause) });
    told.add(cause);
    return false;
  }
}

function refuseNewer({ version }: Progress): void {
  if (version > VERSION) throw new Error(text.newerProgress(version));
}
