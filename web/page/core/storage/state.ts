// Joins the workspace to storage: whatever is opened gets a keeper, which hears of every edit.

import { computed, effect, signal, untracked } from "@preact/signals";
import { encodeLink, type Project } from "../../../generated/moonlens.js";
import { notify } from "../state/notices.ts";
import type { Keeping } from "../state/playback.ts";
import {
  activePath,
  adoptProject,
  type Origin,
  openProject,
  openTab,
  origin,
  project,
} from "../state/workspace.ts";
import { Keeper, unsaved } from "./autosaver.ts";
import { purgeExpired } from "./bin.ts";
import { database } from "./database.ts";
import { requestPersistence } from "./persistence.ts";
import { readProject } from "./projects.ts";
import { guardLeaving } from "./recovery.ts";
import { Slot } from "./saveSlot.ts";
import { text } from "./strings.ts";
import { listChanges, onReturnToTab } from "./tabs.ts";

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
  return keeper.value.absence.value ?? (keeper.value.isSlow.value ? "saving" : "saved");
});

/** Whether the open project would join the list if the user asked. */
export const canBeKept = computed(() => ["untouched", "binned", "gone"].includes(standing.value));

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
  // An Undo, or the end of a trial, returns to a project that may have changed meanwhile.
  keeper.subscribe(catchUp);
  onReturnToTab(catchUp);
  listChanges.subscribe(() => keeper.value?.check().catch(console.warn));
  guardLeaving();
  checkStorage();
  purgeExpired().catch(console.warn);

  return () => {
    const { settled, slot } = keeperOf(origin.value);
    const stalled = new Promise<undefined>((resolve) => setTimeout(resolve, MAX_RUN_DELAY_MS));
    const ready = Promise.race([settled, stalled]);
    return { start: ready.then(() => slot.read()), onSave: (save) => slot.write(save) };
  };
}

/** Opens a project of the list. False if it is no longer there. */
export async function openKept(id: string): Promise<boolean> {
  const kept = await findKeeper(id);
  if (!kept) return false;
  const from: Origin = { kind: "own" };
  keepers.set(from, kept);
  openProject(kept.project, from);
  const { active } = kept.work;
  if (kept.project.files.some((file) => file.path === active)) openTab(active);
  requestPersistence();
  return true;
}

/** Adds a project to the list without opening it. */
export function addProject(name: string, added: Project): Keeper {
  const made = new Keeper(name, added, new Slot());
  made.keep();
  return made;
}

/** The keeper of a project that has unsaved work in this tab. */
export function holderOf(id: string): Keeper | undefined {
  return unsaved.value.find((held) => held.id.value === id);
}

export async function findKeeper(id: string): Promise<Keeper | undefined> {
  return holderOf(id) ?? storedKeeper(id);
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

/** Shows what other tabs have saved, so that edits build on it. */
async function catchUp(): Promise<void> {
  const current = keeper.value;
  current?.slot.refresh();
  // If storage fails here, the next save fails too, and says so.
  const newer = await current?.check().catch(() => undefined);
  if (!newer || keeper.value !== current) return;
  current?.adopt(newer);
  bringIn(newer.project);
}

/** Shows another tab's edits. It offers no Undo, which would save the older text over them. */
export function bringIn(newer: Project): void {
  notify({ tone: "done", text: text.caughtUp });
  adoptProject(newer);
}
