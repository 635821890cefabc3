// Reads and writes stored projects.
//
// A project's record lists its files, and their bytes are stored apart, each under a number that is
// never used twice. A save writes the record and only the bytes that are new, and an earlier version
// is just an earlier list. Each save raises the record's revision, and is refused unless it builds
// on the revision that is there, which is how a tab learns that another has saved meanwhile.

import type { Project } from "../../../generated/moonlens.js";
import { database, type Manifest, type ProjectRecord, transact, type Writing } from "./database.ts";
import type { Draft } from "./drafts.ts";
import { text } from "./strings.ts";
import { announceListChange } from "./tabs.ts";
import { retire } from "./versions.ts";

/** A stored revision as this tab holds it. `contents` gives the number of each file's bytes. */
export type Head = { record: ProjectRecord; project: Project; contents: Map<Uint8Array, number> };

/** What a save stores. */
export type Work = { project: Project; active: string; draft: Draft | undefined };

export type Change = Work & { keepsVersion: boolean };

/** Tells this visit's saves from those of other tabs. */
export const WRITER = newId();

/** The most recently changed come first. */
export async function listProjects(): Promise<ProjectRecord[]> {
  const records = await (await database()).getAll("projects");
  return records.sort((a, b) => b.modified - a.modified);
}

/** Bytes that `known` holds are not read again. */
export async function readProject(id: string, known?: Head): Promise<Head | undefined> {
  const reading = (await database()).transaction(["projects", "contents"]);
  const record = await reading.objectStore("projects").get(id);
  if (!record) return undefined;
  const read = (content: number) => reading.objectStore("contents").get([id, content]);
  return { record, ...(await filled(record.manifest, read, known)) };
}

export async function readVersion(head: Head, manifest: Manifest): Promise<Project> {
  const { store } = (await database()).transaction("contents");
  const read = (content: number) => store.get([head.record.project, content]);
  return (await filled(manifest, read, head)).project;
}

/**
 * Stores a new project, under another id or name if its own is taken. If it has changed since
 * `original`, that is its first version.
 */
export function createProject(
  id: string,
  name: string,
  original: Project,
  work: Work,
): Promise<Head> {
  return transact(async (writing) => {
    const others = await writing.objectStore("projects").getAll();
    const isTaken =
      others.some((other) => other.project === id) || (await writing.objectStore("bin").count(id));
    const key = isTaken ? newId() : id;
    const blank = { project: key, name: unusedName(name, others), revision: 0, nextContent: 0 };
    const first = await write(writing, blank, new Map(), { ...work, project: original });
    if (work.project === original) return first;
    return advance(writing, first, { ...work, keepsVersion: true });
  });
}

/** Stores the revision after `head`, or tells what another tab has done to the project. */
export function updateProject(head: Head, change: Change): Promise<Head | "changed" | "deleted"> {
  return transact(async (writing) => {
    const record = await writing.objectStore("projects").get(head.record.project);
    if (!record) return "deleted";
    if (record.revision !== head.record.revision) return "changed";
    return advance(writing, { ...head, record }, change);
  });
}

export async function renameProject(id: string, name: string): Promise<void> {
  await transact(async (writing) => {
    const record = await writing.objectStore("projects").get(id);
    if (record) await writing.objectStore("projects").put({ ...record, name });
  });
  announceListChange();
}

export function newId(): string {
  // `crypto.randomUUID` is absent from a page that a classroom's server gives out over plain HTTP.
  const [number = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return number.toString(16).padStart(16, "0");
}

async function advance(writing: Writing, head: Head, change: Change): Promise<Head> {
  const next = await write(writing, head.record, head.contents, change);
  await retire(writing, head.record, next.record, change.keepsVersion);
  return next;
}

async function write(
  writing: Writing,
  previous: Pick<ProjectRecord, "project" | "name" | "revision" | "nextContent">,
  stored: Head["contents"],
  { project, active, draft }: Work,
): Promise<Head> {
  let { nextContent } = previous;
  const contents: Head["contents"] = new Map();
  const files = project.files.map(({ path, bytes }) => {
    const content = stored.get(bytes) ?? contents.get(bytes) ?? nextContent++;
    contents.set(bytes, content);
    return { path, content, size: bytes.length };
  });
  const record: ProjectRecord = {
    ...previous,
    revision: previous.revision + 1,
    modified: Date.now(),
    manifest: { ...project, files },
    active,
    nextContent,
    draft,
    writer: WRITER,
  };
  const fresh = [...contents].filter(([bytes]) => !stored.has(bytes));
  const store = writing.objectStore("contents");
  await Promise.all(fresh.map(async ([bytes, at]) => store.put(bytes, [record.project, at])));
  await writing.objectStore("projects").put(record);
  return { record, project, contents };
}

async function filled(
  manifest: Manifest,
  read: (content: number) => Promise<Uint8Array | undefined>,
  known: Head | undefined,
): Promise<Omit<Head, "record">> {
  const atHand = new Map([...(known?.contents ?? [])].map(([bytes, content]) => [content, bytes]));
  const contents: Head["contents"] = new Map();
  const reads = manifest.files.map(async ({ path, content }) => {
    const bytes = atHand.get(content) ?? (await read(content));
    if (!bytes) throw new Error(text.fileGone(path));
    contents.set(bytes, content);
    return { path, bytes };
  });
  return { project: { ...manifest, files: await Promise.all(reads) }, contents };
}

export function unusedName(wanted: string, others: ProjectRecord[]): string {
  const taken = new Set(others.map((other) => other.name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}
