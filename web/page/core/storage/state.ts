// Joins the workspace to storage: whatever is opened gets an autosaver, which hears of every edit.

import { computed, effect, signal, untracked } from "@preact/signals";
import { encodeLink, type Project } from "../../../generated/moonlens.js";
import { delay } from "../base/delay.ts";
import { linksTier } from "../base/wasm.ts";
import { notify } from "../state/notices.ts";
import type { SavedDataSource } from "../state/playback/loads.ts";
import {
  activePath,
  adoptProject,
  type Origin,
  openProject,
  openTab,
  origin,
  project,
} from "../state/workspace.ts";
import { Autosaver, unsaved } from "./autosaver.ts";
import { purgeExpired } from "./bin.ts";
import { isClass, wantedClass } from "./classes.ts";
import { database } from "./database.ts";
import { requestPersistence } from "./persistence.ts";
import { readProject } from "./projects.ts";
import { guardUnload } from "./recovery.ts";
import { SaveSlot } from "./saveSlot.ts";
import { text } from "./strings.ts";
import { listChanges, onReturnToTab } from "./tabs.ts";

/** A run waits for its text to be saved, but not for ever on a disk that has stalled. */
const MAX_RUN_DELAY_MS = 2000;

const autosavers = new WeakMap<Origin, Autosaver>();

/** The open project's autosaver. */
export const autosaver = signal<Autosaver | undefined>(undefined);

/** Whether there is work that the database does not hold yet. */
export const hasUnsavedWork = computed(() => unsaved.value.length > 0);

/** Why the database did not open, until it does. */
const unavailable = signal<unknown>(undefined);

/** What keeps work from being saved, if anything. */
export const failure = computed(
  () => unsaved.value.map((held) => held.failure.value).find(Boolean) ?? unavailable.value,
);

/** How the open project is kept. */
export const saveStatus = computed((): keyof typeof text.states => {
  const from = origin.value;
  if (from.kind === "lesson") return from.id ? "lesson" : (from.trial ?? "trial");
  if (!autosaver.value?.id.value) return "untouched";
  if (autosaver.value.failure.value) return "unsaved";
  return autosaver.value.absence.value ?? (autosaver.value.isSlow.value ? "saving" : "saved");
});

/** Whether the open project would join the list if the user asked. */
export const canBeAdded = computed(() =>
  ["untouched", "binned", "gone"].includes(saveStatus.value),
);

/** Saves all that can be saved. It never rejects: see `hasUnsavedWork` afterwards. */
export async function saveNow(): Promise<void> {
  await Promise.all([checkStorage(), ...unsaved.value.map((held) => held.save())]);
}

export function startAutosave(): SavedDataSource {
  effect(() => {
    const [from, edited] = [origin.value, project.value];
    untracked(() => {
      autosaver.value = autosaverOf(from);
      // A lesson keeps the learner's edits with their progress, and a teacher's trial keeps none.
      if (from.kind !== "lesson") autosaver.value.follow(edited, activePath.value);
    });
  });
  // An Undo, or the end of a trial, returns to a project that may have changed meanwhile.
  autosaver.subscribe(catchUp);
  onReturnToTab(catchUp);
  listChanges.subscribe(() => autosaver.value?.check().catch(console.warn));
  guardUnload();
  checkStorage();
  purgeExpired().catch(console.warn);

  return () => {
    autosaverOf(origin.value).hurry();
    const { settled, slot } = autosaverOf(origin.value);
    const ready = Promise.race([settled, delay(MAX_RUN_DELAY_MS)]);
    return { start: ready.then(() => slot.read()), onSave: (save) => slot.write(save) };
  };
}

/** Opens a project of the list. False if it is no longer there. */
export async function openStored(id: string): Promise<boolean> {
  const kept = await findAutosaver(id);
  if (!kept) return false;
  if (isClass(kept.project)) {
    wantedClass.value = kept;
    return true;
  }
  const from: Origin = { kind: "own" };
  autosavers.set(from, kept);
  openProject(kept.project, from);
  const { active } = kept.work;
  if (kept.project.files.some((file) => file.path === active)) openTab(active);
  requestPersistence();
  return true;
}

/** Adds a project to the list without opening it. */
export function addProject(name: string, added: Project): Autosaver {
  const made = new Autosaver(name, added, new SaveSlot());
  made.requestSave();
  return made;
}

/** The autosaver of a project that has unsaved work in this tab. */
export function findUnsaved(id: string): Autosaver | undefined {
  return unsaved.value.find((held) => held.id.value === id);
}

export async function findAutosaver(id: string): Promise<Autosaver | undefined> {
  return findUnsaved(id) ?? loadAutosaver(id);
}

async function loadAutosaver(id: string): Promise<Autosaver | undefined> {
  // A database that does not open at all is told of by the warning.
  await checkStorage();
  const head = unavailable.value ? undefined : await readProject(id);
  return head && new Autosaver(head.record.name, head.project, new SaveSlot(id), head);
}

function autosaverOf(from: Origin): Autosaver {
  const known = autosavers.get(from);
  if (known) return known;
  const name = from.name || (from.kind === "link" ? text.fromLink : text.untitled);
  const made = new Autosaver(name, project.value, slotOf(from));
  autosavers.set(from, made);
  if (from.kind === "own") made.requestSave();
  return made;
}

function slotOf(from: Origin): SaveSlot {
  if (from.kind === "example") return new SaveSlot(`example.${from.id}`);
  if (from.kind === "lesson" && from.id) return new SaveSlot(`lesson.${from.id}`);
  if (from.kind !== "link") return new SaveSlot();
  const linked = project.value;
  const fragment = linksTier.ready.then(() => encodeLink(linked));
  return new SaveSlot("link", fragment);
}

async function checkStorage(): Promise<void> {
  unavailable.value = await database().then(
    () => undefined,
    (error: unknown) => error,
  );
}

/** Shows what other tabs have saved, so that edits build on it. */
async function catchUp(): Promise<void> {
  const current = autosaver.value;
  current?.slot.refresh();
  // If storage fails here, the next save fails too, and says so.
  const newer = await current?.check().catch(() => undefined);
  if (!newer || autosaver.value !== current) return;
  current?.adopt(newer);
  bringIn(newer.project);
}

/** Shows another tab's edits. It offers no Undo, which would save the older text over them. */
export function bringIn(newer: Project): void {
  notify({ tone: "done", text: text.caughtUp });
  adoptProject(newer);
}
