// What a tab has open, kept in its entry of the browser's history so that a reload or Back returns
// to it. A new tab has no such entry, and opens the project that was open last.

import { effect } from "@preact/signals";
import { decodeLink, linkPosition } from "../../generated/moonlens.js";
import { recall, remember } from "../core/base/preferences.ts";
import { dropLink } from "../core/state/addressBar.ts";
import { startAt } from "../core/state/playback.ts";
import { type Origin, origin } from "../core/state/workspace.ts";
import { takeNotes } from "../core/storage/recovery.ts";
import { keeper, openKept } from "../core/storage/state.ts";
import { showExample } from "../features/gallery/state.ts";
import { resumeLesson } from "../features/lessons/state.ts";
import { offerFromBin, reportReopenFailure } from "../features/projects/reopening.ts";

type Place = Origin | { kind: "kept"; id: string };

/** Opens what this tab had open, unless that is the link in the address bar. */
export async function resumePlace(): Promise<void> {
  await takeNotes();
  const last = recall("project");
  const isFresh = !history.state && !holdsLink();
  await goTo(isFresh && last ? { kind: "kept", id: last } : history.state);
}

export function followPlace(): void {
  effect(() => {
    const [from, id] = [origin.value, keeper.value?.id.value];
    // A teacher's trial leads back to the project that it was made from.
    if (from.kind === "lesson" && !from.id) return;
    const place: Place = id ? { kind: "kept", id } : from;
    history.replaceState(place, "");
    if (id) remember("project", id);
  });
  addEventListener("popstate", () => goTo(history.state));
}

async function goTo(place: Place | null): Promise<void> {
  try {
    if (place?.kind === "kept") await returnToKept(place.id);
    else if (place?.kind === "lesson" && place.id) await returnToLesson(place.id, place);
    else if (place?.kind === "example" && !location.hash) await returnToExample(place.id);
  } catch (error) {
    reportReopenFailure(error);
  }
}

async function returnToKept(id: string): Promise<void> {
  if (id === keeper.value?.id.value) return;
  const shared = holdsLink() ? linkPosition(location.hash) : undefined;
  if (!(await openKept(id))) return history.state ? offerFromBin(id) : undefined;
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
