// Deleted projects. Only a project's record moves to the bin. Its versions, bytes and saved data
// stay where they are until it is purged, so deleting and restoring are quick and lose nothing.

import { type BinRecord, database, transact, within } from "./database.ts";
import { unusedName } from "./projects.ts";
import { announceListChange } from "./tabs.ts";

export const MAX_DAYS_IN_BIN = 30;

const DAY_MS = 24 * 60 * 60 * 1000;

/** The most recently deleted come first. */
export async function listBin(): Promise<BinRecord[]> {
  const records = await (await database()).getAll("bin");
  return records.sort((a, b) => b.deleted - a.deleted);
}

export async function findInBin(id: string): Promise<BinRecord | undefined> {
  return (await database()).get("bin", id);
}

export function daysLeft({ deleted }: BinRecord): number {
  return Math.ceil(MAX_DAYS_IN_BIN - (Date.now() - deleted) / DAY_MS);
}

export async function moveToBin(id: string): Promise<void> {
  await transact(async (writing) => {
    const record = await writing.objectStore("projects").get(id);
    if (!record) return;
    await writing.objectStore("projects").delete(id);
    await writing.objectStore("bin").put({ ...record, deleted: Date.now() });
  });
  announceListChange();
}

/** Gives whether the project is in the list afterwards, where another tab may have put it first. */
export async function restoreFromBin(id: string): Promise<boolean> {
  const isListed = await transact(async (writing) => {
    const listed = await writing.objectStore("projects").getAll();
    const binned = await writing.objectStore("bin").get(id);
    if (!binned) return listed.some((record) => record.project === id);
    const { deleted: _, ...record } = binned;
    await writing.objectStore("bin").delete(id);
    await writing.objectStore("projects").put({ ...record, name: unusedName(record.name, listed) });
    return true;
  });
  announceListChange();
  return isListed;
}

/** Deletes all of a project for good, unless another tab has moved it out of `from` meanwhile. */
export async function purge(id: string, from: "bin" | "projects"): Promise<void> {
  await transact(async (writing) => {
    if (!(await writing.objectStore(from).count(id))) return;
    await writing.objectStore(from).delete(id);
    await writing.objectStore("savedData").delete(id);
    await writing.objectStore("versions").delete(within(id));
    await writing.objectStore("contents").delete(within(id));
  });
  announceListChange();
}

export async function purgeExpired(): Promise<void> {
  const expired = (await listBin()).filter((record) => daysLeft(record) <= 0);
  await Promise.all(expired.map((record) => purge(record.project, "bin")));
}
