// The browser's database, as `docs/formats.md` describes it.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Project, SavedData } from "../../generated/moonlens.js";

/** The format's version is the database's own. */
const FORMAT = 1;
const STORES = ["projects", "versions", "contents", "savedData"] as const;

/** A project without its bytes. Each file names them by their number in `contents`. */
export type Manifest = Omit<Project, "files"> & {
  files: { path: string; content: number; size: number }[];
};

export type Version = { project: string; revision: number; modified: number; manifest: Manifest };

export type ProjectRecord = Version & { name: string; active: string; nextContent: number };

export type SavedDataRecord = { data: SavedData; written: number; link?: string };

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  versions: { key: [project: string, revision: number]; value: Version };
  contents: { key: [project: string, content: number]; value: Uint8Array };
  savedData: { key: string; value: SavedDataRecord };
}

export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export class NewerFormat extends Error {
  constructor(readonly format: number) {
    super(`format ${format}`);
  }
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Every key of `versions` or `contents` that belongs to one project. */
export function within(project: string): IDBKeyRange {
  return IDBKeyRange.bound([project, 0], [project, Number.POSITIVE_INFINITY]);
}

export function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= connect().catch((error) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/** Makes all of `work`'s changes or none. No other tab's changes come between them. */
export async function transact<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  const writing = (await database()).transaction(STORES, "readwrite");
  try {
    return (await Promise.all([work(writing), writing.done]))[0];
  } catch (error) {
    if (writing.error) throw writing.error;
    writing.abort();
    throw error;
  }
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  // Asking for no version opens whichever is there, so that a newer one can be named.
  const opened = await openDB<Schema>("moonlens", undefined, {
    upgrade(fresh) {
      fresh.createObjectStore("projects", { keyPath: "project" });
      fresh.createObjectStore("versions", { keyPath: ["project", "revision"] });
      fresh.createObjectStore("contents");
      fresh.createObjectStore("savedData");
    },
    // A newer release in another tab cannot migrate until this one lets go.
    blocking() {
      opened.close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
    },
  });
  if (opened.version <= FORMAT) return opened;
  opened.close();
  throw new NewerFormat(opened.version);
}
