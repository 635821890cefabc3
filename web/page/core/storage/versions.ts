// Which revisions of a project are kept to go back to, and when stored bytes can go.

import type { Project } from "../../../generated/moonlens.js";
import { database, type Version, type Writing, within } from "./database.ts";
import { bytesOfChange, type Draft } from "./drafts.ts";
import { text } from "./strings.ts";

const VERSION_EVERY_MS = 5 * 60 * 1000;
const MAX_VERSIONS = 40;
/** So many of the newest are never thinned. */
const RECENT_VERSIONS = 15;
/** An edit that takes away more than this is worth a version. */
const MUCH_TEXT_BYTES = 120;
/** So is one that takes away over half of a shorter file, unless that is no more than this. */
const LITTLE_TEXT_BYTES = 10;

/** The newest come first. */
export async function listVersions(project: string): Promise<Version[]> {
  return (await (await database()).getAll("versions", within(project))).reverse();
}

/** Whether a file, or much of one or of the walkthrough, is in `before` and not in `after`. */
export function losesMuch(before: Project, after: Project): boolean {
  const lengthOf = ({ walkthrough = "" }: Project) => walkthrough.length;
  if (lengthOf(before) - lengthOf(after) > MUCH_TEXT_BYTES) return true;
  const kept = new Set(after.files.map((file) => file.bytes));
  return before.files.some(({ path, bytes }) => {
    if (kept.has(bytes)) return false;
    const edited = after.files.find((file) => file.path === path);
    const much = Math.min(MUCH_TEXT_BYTES, Math.max(LITTLE_TEXT_BYTES, bytes.length / 2));
    return !edited || lengthReplaced(bytes, edited.bytes) > much;
  });
}

/** A project with its draft's texts as further files, so that they are compared as files are. */
export function withDraft(project: Project, draft: Draft | undefined): Project {
  if (!draft) return project;
  const texts = (["task", "checks"] as const).map((part) => ({
    path: text.draft[part],
    bytes: new TextEncoder().encode(draft[part]),
  }));
  const solved = draft.solution.map((change) => ({
    path: text.draft.solution(change.path),
    bytes: bytesOfChange(change) ?? new Uint8Array(),
  }));
  return { ...project, files: [...project.files, ...texts, ...solved] };
}

/** Keeps the revision that `next` replaces if it is wanted or due, and otherwise lets it go. */
export async function retire(
  writing: Writing,
  old: Version,
  next: Version,
  isWanted: boolean,
): Promise<void> {
  const { project, revision, modified, manifest, draft } = old;
  const store = writing.objectStore("versions");
  const newest = (await store.openCursor(within(project), "prev"))?.value;
  if (newest && !isWanted && next.modified - newest.modified < VERSION_EVERY_MS) {
    return release(writing, old, [newest, next]);
  }
  await store.put({ project, revision, modified, manifest, draft });
  if ((await store.count(within(project))) > MAX_VERSIONS) await thin(writing, next);
}

/** Drops the version that leaves the smallest gap for its age. The first one always stays. */
async function thin(writing: Writing, { project, modified: now }: Version): Promise<void> {
  const versions = await writing.objectStore("versions").getAll(within(project));
  const candidates = versions.slice(0, -RECENT_VERSIONS).flatMap((version, at) => {
    const [older, newer] = [versions[at - 1], versions[at + 1]];
    if (!older || !newer) return [];
    const gap = (newer.modified - older.modified) / (now - version.modified);
    return [{ version, neighbours: [older, newer], gap }];
  });
  const { version, neighbours } = candidates.reduce((a, b) => (b.gap < a.gap ? b : a));
  await writing.objectStore("versions").delete([project, version.revision]);
  await release(writing, version, neighbours);
}

/**
 * Deletes the bytes that only `dropped` lists. A number that has left the project never comes back,
 * so what its two neighbours lack, every other revision lacks too.
 */
async function release(writing: Writing, dropped: Version, neighbours: Version[]): Promise<void> {
  const numbersOf = ({ manifest }: Version) => manifest.files.map((file) => file.content);
  const needed = new Set(neighbours.flatMap(numbersOf));
  const unneeded = numbersOf(dropped).filter((content) => !needed.has(content));
  const store = writing.objectStore("contents");
  await Promise.all(unneeded.map((content) => store.delete([dropped.project, content])));
}

/** How many of `before`'s bytes lie between its first and its last difference from `after`. */
function lengthReplaced(before: Uint8Array, after: Uint8Array): number {
  const most = Math.min(before.length, after.length);
  let same = 0;
  while (same < most && before[same] === after[same]) same++;
  let [own, other] = [before.length, after.length];
  while (same < most && before[--own] === after[--other]) same++;
  return before.length - same;
}
