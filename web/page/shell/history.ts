// What a tab has open, kept in its entry of the browser's history so that a reload or Back returns
// to it. Going to or from a lesson or an example adds an entry, as going to a page would. A new tab
// has no entry, and opens what its address names, or else the project that was open last.

import { effect } from "@preact/signals";
import type { Dialect, Project } from "../../generated/moonlens.js";
import { peekLink } from "../core/base/links.ts";
import { recall, remember } from "../core/base/preferences.ts";
import { strings } from "../core/base/strings.ts";
import { type Address, addressIn, addressOf, dropLink } from "../core/state/addressBar.ts";
import { openAsLinked } from "../core/state/link.ts";
import { notify } from "../core/state/notices.ts";
import { run } from "../core/state/playback/scheduling.ts";
import { type Origin, openProject, origin, project } from "../core/state/workspace.ts";
import { recoverUnsavedWork } from "../core/storage/recovery.ts";
import { autosaver, openStored } from "../core/storage/state.ts";
import { showExample } from "../features/gallery/state.ts";
import { resumeLesson } from "../features/lessons/state.ts";
import { offerFromBin, reportReopenFailure } from "../features/projects/reopening.ts";
import { text } from "./strings.ts";

/** Browsers hold this across releases, so `kept`, a stored project, cannot be renamed. */
type HistoryState = (Origin & { dialect?: Dialect }) | { kind: "kept"; id: string };

/** The entries that the browser has gone to, and that are yet to be opened, in their order. */
let arrivals = Promise.resolve();
let arrivalsDue = 0;

/** Opens what this tab had open, unless that is the link in the address bar. */
export async function resumeFromHistory(): Promise<void> {
  await recoverUnsavedWork();
  const last = recall("project");
  const isFresh = !history.state && !addressIn(location.hash) && !(await peekLink(location.hash));
  await goTo(isFresh && last ? { kind: "kept", id: last } : history.state, location.hash);
}

export function followHistory(): void {
  let previous = origin.peek();
  effect(() => {
    const [from, id] = [origin.value, autosaver.value?.id.value];
    // A teacher's trial leads back to the project that it was made from.
    if (from.kind === "lesson" && !from.id) return;
    const { dialect } = project.peek();
    const state: HistoryState = id ? { kind: "kept", id } : { ...from, dialect };
    if (needsEntry(previous, from)) history.pushState(state, "");
    else history.replaceState(state, "");
    previous = from;
    document.title = [addressOf(from) && from.name, strings.name].filter(Boolean).join(" · ");
    if (id) remember("project", id);
  });
  addEventListener("popstate", ({ state }) => {
    const { hash } = location;
    arrivalsDue++;
    arrivals = arrivals.then(() => arriveAt(state, hash)).finally(() => arrivalsDue--);
  });
}

async function arriveAt(state: HistoryState | null, fragment: string): Promise<void> {
  const left = origin.value;
  await goTo(state, fragment);
  if (origin.value !== left) run();
}

function needsEntry(left: Origin, entered: Origin): boolean {
  const isBrowsersMove = arrivalsDue > 0 || entered.kind === "link";
  const [before, after] = [addressOf(left), addressOf(entered)];
  return !isBrowsersMove && (before?.kind !== after?.kind || before?.id !== after?.id);
}

async function goTo(state: HistoryState | null, fragment: string): Promise<void> {
  const address = addressIn(fragment);
  try {
    if (state?.kind === "kept") await returnToStored(state.id);
    else if (state?.kind === "lesson" && state.id) await returnToLesson(state.id, state.exercise);
    else if (address) await openAddress(address);
    else if (fragment) return;
    else if (state?.kind === "example") await showExample(state.id);
    else if (state?.kind === "scratch") await returnToStarter(state.dialect ?? "quick3");
  } catch (error) {
    reportReopenFailure(error);
  }
}

async function openAddress({ kind, id }: Address): Promise<void> {
  await (kind === "lesson" ? resumeLesson(id, undefined) : showExample(id));
  const opened = addressOf(origin.value);
  if (opened?.kind !== kind || opened.id !== id) {
    notify({ tone: "problem", text: text.unknownAddress[kind](id) });
  }
}

async function returnToStored(id: string): Promise<void> {
  if (id === autosaver.value?.id.value) return;
  const shared = await peekLink(location.hash);
  if (!(await openStored(id))) return history.state ? offerFromBin(id) : undefined;
  // In a new tab, what is in the address bar is a bad link, which has yet to be explained.
  if (history.state) dropLink();
  openAsLinked(shared);
}

async function returnToLesson(id: string, exercise: Project | undefined): Promise<void> {
  dropLink();
  await resumeLesson(id, exercise);
}

async function returnToStarter(dialect: Dialect): Promise<void> {
  const isUntouched = origin.value.kind === "scratch" && !autosaver.value?.id.value;
  if (isUntouched && project.value.dialect === dialect) return;
  const { starterOf } = await import("../features/projects/starters.ts");
  openProject(starterOf(dialect), { kind: "scratch" });
}
