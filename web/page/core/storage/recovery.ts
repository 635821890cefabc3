// Leaving the page ends a transaction that is under way. `localStorage` is written at once, so a
// small project that is not yet saved leaves a note there, and the next visit saves it.

import { effect } from "@preact/signals";
import { linkToStore, readLink } from "../base/links.ts";
import { notifyOfError } from "../state/notices.ts";
import { Autosaver, unsaved } from "./autosaver.ts";
import { type Draft, type EarlyDraft, upgradeDraft } from "./drafts.ts";
import { type Head, readProject, WRITER } from "./projects.ts";
import { SaveSlot } from "./saveSlot.ts";
import { text } from "./strings.ts";

type Note = {
  version: number;
  name: string;
  revision: number;
  active: string;
  link: string;
  draft?: Draft | EarlyDraft;
  writer?: string;
};

const VERSION = 3;
const KEY_PREFIX = "moonlens.unsaved.";
const MAX_NOTED_BYTES = 1024 * 1024;

/** The keys of this tab's notes, which go if it stays after all and saves. */
const noted = new Map<Autosaver, string>();

/** Asks the user before leaving only if saving has failed, or a note cannot stand in for it. */
export function guardUnload(): void {
  const warn = (event: Event) => {
    for (const held of unsaved.value) held.hurry();
    const hasFailed = unsaved.value.some((held) => held.failure.value);
    if (hasFailed || !unsaved.value.every(leaveNote)) event.preventDefault();
  };
  effect(() => {
    const held = unsaved.value;
    for (const [autosaver, key] of noted) {
      if (!held.includes(autosaver) && noted.delete(autosaver)) localStorage.removeItem(key);
    }
    // Firefox does not keep a page that listens for this in its cache for Back.
    if (held.length > 0) addEventListener("beforeunload", warn);
    else removeEventListener("beforeunload", warn);
  });
  addEventListener("pagehide", () => unsaved.value.forEach(leaveNote));
}

/** Makes unsaved work of the notes that earlier visits left. */
export async function recoverUnsavedWork(): Promise<void> {
  await Promise.all(noteKeys().map((key) => recoverNote(key).catch(notifyOfError)));
}

function leaveNote(held: Autosaver): boolean {
  const { project, active, draft } = held.work;
  const size = project.files.reduce((sum, file) => sum + file.bytes.length, 0);
  if (size > MAX_NOTED_BYTES) return false;
  const key = KEY_PREFIX + held.id.value;
  try {
    const note: Note = {
      version: VERSION,
      name: held.name.value,
      revision: held.head?.record.revision ?? 1,
      active,
      link: linkToStore(project),
      draft,
      writer: WRITER,
    };
    localStorage.setItem(key, JSON.stringify(note));
    noted.set(held, key);
    return true;
  } catch {
    return false;
  }
}

function noteKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
  } catch {
    return [];
  }
}

async function recoverNote(key: string): Promise<void> {
  const id = key.slice(KEY_PREFIX.length);
  const note: Note = JSON.parse(localStorage.getItem(key) ?? "");
  if (note.version > VERSION) throw new Error(text.causes.newer(note.version));
  const project = await readLink(note.link);
  const head = await readProject(id).catch(() => undefined);
  // Building on the older revision has the autosaver go on as a copy.
  if (head && isOvertaken(note, head)) head.record.revision = note.revision;
  const autosaver = new Autosaver(note.name, head?.project ?? project, new SaveSlot(id), head);
  autosaver.id.value = id;
  if (note.draft) autosaver.draft.value = upgradeDraft(note.draft, project.main);
  if (head) autosaver.follow(project, note.active);
  else autosaver.requestSave();
  localStorage.removeItem(key);
}

/** Whether another tab has saved since. The note's own tab had one save under way at most. */
function isOvertaken({ revision, writer }: Note, { record }: Head): boolean {
  return record.revision > revision + (record.writer === writer ? 1 : 0);
}
