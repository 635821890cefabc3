// The browser's database, as `docs/formats.md` describes it.

import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";
import type { Project, SavedData } from "../../../generated/moonlens.js";
import { frameworkOfVersion1 } from "../base/earlyLinks.ts";
import { type Draft, upgradeDraft } from "./drafts.ts";

const NAME = "moonlens";
/** The format's version is the database's own. */
const FORMAT = 3;
const STORES = ["projects", "bin", "versions", "contents", "savedData"] as const;

/** A project without its bytes. Each file names them by their number in `contents`. */
export type Manifest = Omit<Project, "files"> & {
  files: { path: string; content: number; size: number }[];
};

export type Version = {
  project: string;
  revision: number;
  modified: number;
  manifest: Manifest;
  draft?: Draft;
};

export type ProjectRecord = Version & {
  name: string;
  active: string;
  nextContent: number;
  /** The visit that saved this revision. */
  writer?: string;
};

export type BinRecord = ProjectRecord & { deleted: number };

export type SavedDataRecord = { data: SavedData; written: number; link?: string };

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  bin: { key: string; value: BinRecord };
  versions: { key: [project: string, revision: number]; value: Version };
  contents: { key: [project: string, content: number]; value: Uint8Array };
  savedData: { key: string; value: SavedDataRecord };
}

export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

type Upgrading = IDBPTransaction<Schema, StoreNames<Schema>[], "versionchange">;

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
  const opened: IDBPDatabase<Schema> = await openDB<Schema>(NAME, FORMAT, {
    upgrade: (stored, format, _, upgrading) => migrate(stored, format, upgrading),
    // A newer release in another tab cannot migrate until this one lets go.
    blocking() {
      opened.close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
    },
  }).catch(nameNewerFormat);
  return opened;
}

function migrate(stored: IDBPDatabase<Schema>, format: number, upgrading: Upgrading): void {
  if (format < 1) {
    stored.createObjectStore("projects", { keyPath: "project" });
    stored.createObjectStore("versions", { keyPath: ["project", "revision"] });
    stored.createObjectStore("contents");
    stored.createObjectStore("savedData");
  }
  if (format < 2) stored.createObjectStore("bin", { keyPath: "project" });
  // A failure aborts the upgrade, and so is reported by the opening. Format 1 had no drafts.
  (format < 2 ? addFrameworkSettings : upgradeDrafts)(upgrading).catch(() => {});
}

/** A project that has a framework of its own ran on ours, and goes on doing so. */
async function addFrameworkSettings(upgrading: Upgrading): Promise<void> {
  for (const name of ["projects", "versions"] as const) {
    for await (const cursor of upgrading.objectStore(name)) {
      const { manifest } = cursor.value;
      const framework = frameworkOfVersion1(manifest.files);
      if (framework === "project") continue;
      await cursor.update({ ...cursor.value, manifest: { ...manifest, framework } });
    }
  }
}

async function upgradeDrafts(upgrading: Upgrading): Promise<void> {
  for (const name of ["projects", "bin", "versions"] as const) {
    for await (const cursor of upgrading.objectStore(name)) {
      const { manifest, draft } = cursor.value;
      if (!draft) continue;
      await cursor.update({ ...cursor.value, draft: upgradeDraft(draft, manifest.main) });
    }
  }
}

async function nameNewerFormat(error: unknown): Promise<never> {
  if (!(error instanceof DOMException && error.name === "VersionError")) throw error;
  // Asking for no version opens whichever is there.
  const newer = await openDB(NAME);
  newer.close();
  throw new NewerFormat(newer.version);
}
