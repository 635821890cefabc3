// The project list and its bin: what is stored, and what this tab has been unable to store.

import { run } from "../../core/state/playback/scheduling.ts";
import { openProject, project } from "../../core/state/workspace.ts";
import { type Autosaver, unsaved } from "../../core/storage/autosaver.ts";
import {
  daysLeft,
  listBin,
  moveToBin,
  purge,
  purgeExpired,
  restoreFromBin,
} from "../../core/storage/bin.ts";
import { isClass } from "../../core/storage/classes.ts";
import type { ProjectRecord } from "../../core/storage/database.ts";
import type { Draft } from "../../core/storage/drafts.ts";
import { createProject, listProjects, newId, renameProject } from "../../core/storage/projects.ts";
import {
  autosaver,
  findAutosaver,
  findUnsaved,
  openStored,
  saveNow,
} from "../../core/storage/state.ts";
import { text as storageText } from "../../core/storage/strings.ts";
import { starterOf } from "./starters.ts";
import { text } from "./strings.ts";

export type ProjectSummary = {
  id: string;
  name: string;
  sizes: number[];
  /** What it is besides a program, if anything. */
  tag: "exercise" | "class" | undefined;
  /** When it was last saved, unless it has edits that are not. */
  saved: number | undefined;
};

/** One with unsaved edits has no `daysLeft`: those last only as long as the tab. */
export type DeletedProject = ProjectSummary & { daysLeft?: number };

/** The autosavers that had unsaved edits when their projects were deleted. */
const discarded = new Map<string, Autosaver>();

export async function listSummaries(): Promise<ProjectSummary[]> {
  await Promise.all(unsaved.value.map((held) => held.settled));
  // Storage that does not open is told of by the warning, and holds nothing to list.
  const stored = await listProjects().catch(() => []);
  const others = stored.filter((record) => !findUnsaved(record.project));
  return [...unsaved.value.map(summaryOfUnsaved), ...others.map(summaryOfStored)];
}

export async function listDeleted(): Promise<DeletedProject[]> {
  const stored = await purgeExpired()
    .then(listBin)
    .catch(() => []);
  const others = stored.filter((record) => !discarded.has(record.project));
  return [
    ...[...discarded.values()].map(summaryOfUnsaved),
    ...others.map((record) => ({ ...summaryOfStored(record), daysLeft: daysLeft(record) })),
  ];
}

export async function open(id: string): Promise<void> {
  if (isOpen(id)) return;
  if (!(await openStored(id))) throw new Error(text.list.gone);
  run();
}

export async function rename({ id }: ProjectSummary, name: string): Promise<void> {
  const held = findUnsaved(id);
  if (isInStorage(held)) await renameProject(id, name);
  for (const each of [held, autosaver.value]) if (each?.id.value === id) each.name.value = name;
}

export async function duplicate({ id, name }: ProjectSummary): Promise<void> {
  const work = (await findAutosaver(id))?.work;
  if (!work) throw new Error(text.list.gone);
  await createProject(newId(), storageText.copyOf(name), work.project, work);
}

/** Moves a project to the bin. Returns a way to take that back. */
export async function remove({ id }: ProjectSummary): Promise<() => Promise<void>> {
  const wasOpen = isOpen(id);
  const held = await takeOffList(id, () => moveToBin(id));
  if (held) discarded.set(id, held);
  return async () => {
    await restore(id);
    if (wasOpen) await open(id);
  };
}

/** Deletes a project of the list for good, when storage is too full even to move it to the bin. */
export async function removeForGood({ id }: ProjectSummary): Promise<void> {
  await takeOffList(id, () => purge(id, "projects"));
  await saveNow();
}

export async function restore(id: string): Promise<void> {
  const held = discarded.get(id);
  const isListed = isInStorage(held) && (await restoreFromBin(id));
  if (!held && !isListed) throw new Error(text.bin.gone);
  discarded.delete(id);
  held?.requestSave();
}

export async function removeFromBin(id: string): Promise<void> {
  if (isInStorage(discarded.get(id))) await purge(id, "bin");
  discarded.delete(id);
  // There may be room now for what did not fit.
  await saveNow();
}

/** Gives the project's autosaver, if that has unsaved edits. */
async function takeOffList(
  id: string,
  unlist: () => Promise<void>,
): Promise<Autosaver | undefined> {
  await findUnsaved(id)?.settled;
  const held = findUnsaved(id);
  if (isInStorage(held)) await unlist();
  held?.abandon();
  if (isOpen(id)) {
    openProject(starterOf(project.value.dialect), { kind: "scratch" });
    run();
  }
  return held;
}

/** Only a project that has been unsaved from the start is not. */
function isInStorage(held: Autosaver | undefined): boolean {
  return !held || held.head !== undefined;
}

function isOpen(id: string): boolean {
  return id === autosaver.value?.id.value;
}

function summaryOfUnsaved({ id, name, project, draft }: Autosaver): ProjectSummary {
  const sizes = project.files.map((file) => file.bytes.length);
  const tag = tagOf(project, draft.value);
  return { id: id.value ?? "", name: name.value, sizes, tag, saved: undefined };
}

function summaryOfStored({
  project,
  name,
  manifest,
  modified,
  draft,
}: ProjectRecord): ProjectSummary {
  const sizes = manifest.files.map((file) => file.size);
  return { id: project, name, sizes, tag: tagOf(manifest, draft), saved: modified };
}

function tagOf(stored: { main: string }, draft: Draft | undefined): ProjectSummary["tag"] {
  return isClass(stored) ? "class" : draft && "exercise";
}
