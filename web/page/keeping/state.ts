// Joins the workspace to storage: whatever is opened gets a keeper, which hears of every edit.

import { computed, effect, signal, untracked } from "@preact/signals";
import { encodeLink } from "../../generated/moonlens.js";
import type { Keeping } from "../state/playback.ts";
import {
  activePath,
  type Origin,
  openProject,
  openTab,
  origin,
  project,
  replaceProject,
  undoably,
} from "../state/workspace.ts";
import { database } from "./database.ts";
import { Keeper, unsaved } from "./keeper.ts";
import { guardLeaving } from "./leaving.ts";
import { readProject } from "./projects.ts";
import { Slot } from "./slot.ts";
import { text } from "./strings.ts";

/** A run waits for its text to be saved, but not for ever on a disk that has stalled. */
const MAX_RUN_DELAY_MS = 2000;

const keepers = new WeakMap<Origin, Keeper>();

/** The open project's keeper. */
export const keeper = signal<Keeper | undefined>(undefined);

/** Whether there is work that the database does not hold yet. */
export const hasUnsavedWork = computed(() => unsaved.value.length > 0);

/** Why the database did not open, until it does. */
const unavailable = signal<unknown>(undefined);

/** What keeps work from being saved, if anything. */
export const failure = computed(
  () => unsaved.value.map((held) => held.failure.value).find(Boolean) ?? unavailable.value,
);

/** How the open project is kept. */
export const standing = computed((): keyof typeof text.states => {
  const from = origin.value;
  if (from.kind === "lesson") return from.id ? "lesson" : "trial";
  if (!keeper.value?.id.value) return "untouched";
  if (keeper.value.failure.value) return "unsaved";
  return keeper.value.isSlow.value ? "saving" : "saved";
});

/** Saves all that can be saved. It never rejects: see `hasUnsavedWork` afterwards. */
export async function saveNow(): Promise<void> {
  await Promise.all([checkStorage(), ...unsaved.value.map((held) => held.save())]);
}

export function startKeeping(): Keeping {
  effect(() => {
    const [from, edited] = [origin.value, project.value];
    untracked(() => {
      keeper.value = keeperOf(from);
      // A lesson keeps the learner's edits with their progress, and a teacher's trial keeps none.
      if (from.kind !== "lesson") keeper.value.follow(edited, activePath.value);
    });
  });
  guardLeaving();
  addEventListener("focus", catchUp);
  checkStorage();

  return () => {
    const { settled, slot } = keeperOf(origin.value);
    const stalled = new Promise<undefined>((resolve) => setTimeout(resolve, MAX_RUN_DELAY_MS));
    const ready = Promise.race([settled, stalled]);
    return { start: ready.then(() => slot.read()), onSave: (save) => slot.write(save) };
  };
}

/** Opens a project of the list. False if it is no longer there. */
export async function openKept(id: string): Promise<boolean> {
  const kept = unsaved.value.find((held) => held.id.value === id) ?? (await storedKeeper(id));
  if (!kept) return false;
  const from: Origin = { kind: "own" };
  keepers.set(from, kept);
  openProject(kept.project, from);
  if (kept.project.files.some((file) => file.path === kept.active)) openTab(kept.active);
  return true;
}

async function storedKeeper(id: string): Promise<Keeper | undefined> {
  // A database that does not open at all is told of by the warning.
  await checkStorage();
  const head = unavailable.value ? undefined : await readProject(id);
  return head && new Keeper(head.record.name, head.project, new Slot(id), head);
}

function keeperOf(from: Origin): Keeper {
  const known = keepers.get(from);
  if (known) return known;
  const name = from.name || (from.kind === "link" ? text.fromLink : text.untitled);
  const made = new Keeper(name, project.value, slotOf(from));
  keepers.set(from, made);
  if (from.kind === "own") made.keep();
  return made;
}

function slotOf(from: Origin): Slot {
  if (from.kind === "example") return new Slot(`example.${from.id}`);
  if (from.kind === "lesson" && from.id) return new Slot(`lesson.${from.id}`);
  return from.kind === "link" ? new Slot("link", encodeLink(project.value)) : new Slot();
}

async function checkStorage(): Promise<void> {
  unavailable.value = await database().then(
    () => undefined,
    (error: unknown) => error,
  );
}

/** On coming back to this tab, shows what others have saved, so that edits build on it. */
async function catchUp(): Promise<void> {
  const current = keeper.value;
  current?.slot.refresh();
  // If storage fails here, the next save fails too, and says so.
  const newer = await current?.catchUp().catch(() => undefined);
  if (newer && keeper.value === current) undoably(text.caughtUp, () => replaceProject(newer));
}
