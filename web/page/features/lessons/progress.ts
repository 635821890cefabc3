// What is kept of each lesson. `docs/formats.md` describes it. Each has a key of its own, so that
// two tabs on different lessons cannot overwrite each other.

import { signal } from "@preact/signals";
import { notify } from "../../core/state/notices.ts";
import { explain } from "../../core/storage/failure.ts";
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
  exercise?: StoredExercise;
  /** The newest come first. */
  earlier: EarlierAnswer[];
};

/** An answer as a link's fragment, with when and by what it was replaced. */
export type EarlierAnswer = {
  edits: string;
  time: number;
  cause: "startOver" | "restore" | "edit";
};

export type StoredExercise = { title: string; link: string };

const VERSION = 2;
const KEY_PREFIX = "moonlens.lesson.";

const told = new Set<string>();

/** Rises when any tab changes any progress, so that whatever shows some is drawn again. */
const changes = signal(0);
addEventListener("storage", () => changes.value++);

export function loadProgress(id: string | null): Progress {
  const none = { version: VERSION, earlier: [] };
  try {
    const stored = {
      ...none,
      ...JSON.parse((id && localStorage.getItem(KEY_PREFIX + id)) || "{}"),
    };
    // Version 1 lacks only `earlier`.
    return { ...stored, version: Math.max(stored.version, VERSION) };
  } catch {
    return none;
  }
}

/** As `loadProgress`, for a component, which then follows it. */
export function watchProgress(id: string | null): Progress {
  changes.value;
  return loadProgress(id);
}

/** Reads before it writes, so that what another tab has kept of the lesson stays. It may throw. */
export function storeProgress(id: string, change: Partial<Progress>): void {
  const progress = { ...loadProgress(id), ...change };
  refuseNewer(progress);
  localStorage.setItem(KEY_PREFIX + id, JSON.stringify(progress));
  changes.value = changes.peek() + 1;
}

export function saveProgress(id: string | null, change: Partial<Progress>): void {
  if (id !== null) attempt(() => storeProgress(id, change));
}

export function isNewer({ version }: Progress): boolean {
  return version > VERSION;
}

export function editedExercises(): (StoredExercise & { isPassed: boolean })[] {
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

/** Whether `use` of the storage worked. If not, the user is told, once for each cause. */
export function attempt(use: () => void): boolean {
  try {
    use();
    return true;
  } catch (error) {
    const cause = explain(error);
    if (!told.has(cause)) notify({ tone: "problem", text: text.notKept(cause) });
    told.add(cause);
    return false;
  }
}

export function refuseNewer(progress: Progress): void {
  if (isNewer(progress)) throw new Error(text.newerProgress(progress.version));
}
