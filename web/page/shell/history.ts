// What a tab has open, kept in its entry of the browser's history so that a reload or Back returns
// to it. A new tab has no such entry, and opens the project that was open last.

import { effect } from "@preact/signals";
import { decodeLink, linkPosition } from "../../generated/moonlens.js";
import { recall, remember } from "../core/base/preferences.ts";
import { dropLink } from "../core/state/addressBar.ts";
import { startAt } from "../core/state/playback.ts";
import { type Origin, origin } from "../core/state/workspace.ts";
import { recoverUnsavedWork } from "../core/storage/recovery.ts";
import { autosaver, openStored } from "../core/storage/state.ts";
import { showExample } from "../features/gallery/state.ts";
import { resumeLesson } from "../features/lessons/state.ts";
import { offerFromBin, reportReopenFailure } from "../features/projects/reopening.ts";

/** Browsers hold this across releases, so `kept`, a stored project, cannot be renamed. */
type HistoryState = Origin | { kind: "kept"; id: string };

/** Opens what this tab had open, unless that is the link in the address bar. */
export async function resumeFromHistory(): Promise<void> {
  await recoverUnsavedWork();
  const last = recall("project");
  const isFresh = !history.state && !holdsLink();
  await goTo(isFresh && last ? { kind: "kept", id: last } : history.state);
}

export function followHistory(): void {
  effect(() => {
    const [from, id] = [origin.value, autosaver.value?.id.value];
    // A teacher's trial leads back to the project that it was made from.
    if (from.kind === "lesson" && !from.id) return;
    const state: HistoryState = id ? { kind: "kept", id } : from;
    history.replaceState(state, "");
    if (id) remember("project", id);
  });
  addEventListener("popstate", () => goTo(history.state));
}

async function goTo(state: HistoryState | null): Promise<void> {
  try {
    if (state?.kind === "kept") await returnToStored(state.id);
    else if (state?.kind === "lesson" && state.id) await returnToLesson(state.id, state);
    else if (state?.kind === "example" && !location.hash) await returnToExample(state.id);
  } catch (error) {
    reportReopenFailure(error);
  }
}

async function returnToStored(id: string): Promise<void> {
  if (id === autosaver.value?.id.value) return;
  const shared = holdsLink() ? linkPosition(location.hash) : undefined;
  if (!(await openStored(id))) return history.state ? offerFromBin(id) : undefined;
  // In a new tab, what is in the address bar is a bad link, which has yet to be explained.
  if (history.state) dropLink();
  startAt(shared);
}

async function returnToLesson(id: string, { exercise }: Origin & { kind: "lesson" }) {
  dropLink();
  await resumeLesson(id, exercise);
}

async function returnToExample(id: string): Promise<void> {
  const { examples, projectOf } = await import("../features/gallery/catalogue.ts");
  const example = examples.find((candidate) => candidate.id === id);
  if (example) showExample(example, projectOf(example));
}

function holdsLink(): boolean {
  try {
    return Boolean(decodeLink(location.hash));
  } catch {
    return false;
  }
}
