// The project list: what is stored, and what this tab has been unable to store.

import { run } from "../state/playback.ts";
import { openBlank } from "./actions.ts";
import type { ProjectRecord } from "./database.ts";
import { type Keeper, unsaved } from "./keeper.ts";
import {
  createProject,
  deleteProject,
  listProjects,
  newId,
  readProject,
  renameProject,
} from "./projects.ts";
import { keeper, openKept, saveNow } from "./state.ts";
import { text } from "./strings.ts";

export type Entry = {
  id: string;
  name: string;
  sizes: number[];
  /** When it was last saved, unless it has edits that are not. */
  saved: number | undefined;
};

export async function listEntries(): Promise<Entry[]> {
  await Promise.all(unsaved.value.map((held) => held.settled));
  // Storage that does not open is told of by the warning, and holds nothing to list.
  const stored = await listProjects().catch(() => []);
  const others = stored.filter((record) => !holderOf(record.project));
  return [...unsaved.value.map(entryOfHeld), ...others.map(entryOfStored)];
}

export async function open({ id }: Entry): Promise<void> {
  if (id === keeper.value?.id.value) return;
  if (!(await openKept(id))) throw new Error(text.list.gone);
  run();
}

export async function rename({ id }: Entry, name: string): Promise<void> {
  const held = holderOf(id);
  if (!held || held.head) await renameProject(id, name);
  for (const each of [held, keeper.value]) if (each?.id.value === id) each.name.value = name;
}

export async function duplicate({ id, name }: Entry): Promise<void> {
  const project = holderOf(id)?.project ?? (await readProject(id))?.project;
  if (!project) throw new Error(text.list.gone);
  await createProject(newId(), text.copyOf(name), project, { project, active: project.main });
}

/** Returns a way to take it back. */
export async function remove(entry: Entry): Promise<() => Promise<void>> {
  await holderOf(entry.id)?.settled;
  const held = holderOf(entry.id);
  const wasOpen = entry.id === keeper.value?.id.value;
  // Its program must not go on to save data for a project that is gone.
  if (wasOpen) keeper.value?.slot.moveTo(undefined);
  const putBack = !held || held.head ? await deleteProject(entry.id) : undefined;
  held?.abandon();
  if (wasOpen) openBlank("scratch");
  // There may be room now for what did not fit.
  await saveNow();
  return async () => {
    await putBack?.();
    held?.slot.moveTo(entry.id);
    held?.keep();
    if (wasOpen) await open(entry);
  };
}

function holderOf(id: string): Keeper | undefined {
  return unsaved.value.find((held) => held.id.value === id);
}

function entryOfHeld({ id, name, project }: Keeper): Entry {
  const sizes = project.files.map((file) => file.bytes.length);
  return { id: id.value ?? "", name: name.value, sizes, saved: undefined };
}

function entryOfStored({ project, name, manifest, modified }: ProjectRecord): Entry {
  return { id: project, name, sizes: manifest.files.map((file) => file.size), saved: modified };
}
