// What a tab has open, kept in its entry of the browser's history so that a reload or Back returns
// to it. A new tab has no such entry, and opens the project that was open last.
//
// A link stays in the address bar only while it holds what is open: the first edit takes it away.

import { effect } from "@preact/signals";
import { decodeLink, linkPosition } from "../../generated/moonlens.js";
import { showExample } from "../gallery/state.ts";
import { resumeLesson } from "../lessons/state.ts";
import { notify } from "../state/notices.ts";
import { startAt } from "../state/playback.ts";
import { recall, remember } from "../state/preferences.ts";
import { type Origin, openedProject, origin, project } from "../state/workspace.ts";
import { explain } from "./failure.ts";
import { takeNotes } from "./leaving.ts";
import { keeper, openKept } from "./state.ts";
import { text } from "./strings.ts";

type Place = Origin | { kind: "kept"; id: string };

/** Opens what this tab had open, unless that is the link in the address bar. */
export async function resumePlace(): Promise<void> {
  await takeNotes();
  const last = recall("project");
  const isFresh = !history.state && !holdsLink();
  await goTo(isFresh && last ? { kind: "kept", id: last } : history.state);
}

export function followPlace(): void {
  let shown = project.value;
  effect(() => {
    const from = origin.value;
    const isAsLinked = from.kind === "link" && project.value === openedProject.value;
    const isExercise = from.kind === "lesson" && from.exercise;
    if (project.value !== shown && !isAsLinked && !isExercise) dropLink();
    shown = project.value;
  });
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
    notify({ tone: "problem", text: text.cannotOpen(explain(error)) });
  }
}

async function returnToKept(id: string): Promise<void> {
  if (id === keeper.value?.id.value) return;
  const shared = holdsLink() ? linkPosition(location.hash) : undefined;
  if (!(await openKept(id))) return;
  // In a new tab, what is in the address bar is a bad link, which has yet to be explained.
  if (history.state) dropLink();
  startAt(shared);
}

async function returnToLesson(id: string, { exercise }: Origin & { kind: "lesson" }) {
  dropLink();
  await resumeLesson(id, exercise);
}

async function returnToExample(id: string): Promise<void> {
  const { examples, projectOf } = await import("../gallery/catalogue.ts");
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

function dropLink(): void {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}
