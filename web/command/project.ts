// Reads the command's PATH. What makes a project of its files is decided in Rust.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import {
  checkSizes,
  decodeLink,
  type Entry,
  openFolder,
  openScript,
  openZip,
  type Project,
  parseDialect,
} from "../generated/moonlens.js";
import { refusing } from "./refusal.ts";

const LINK = /^[a-z]+:\/\/|^#|^v\d+\.\d+\.|#v\d+\./i;

const noProgress = () => {};

export function readProject(path: string, dialect: string | undefined): Project {
  const project = isLink(path)
    ? refusing(() => readLink(path))
    : refusing(() => readFiles(path), path);
  return dialect === undefined
    ? project
    : { ...project, dialect: refusing(() => parseDialect(dialect)) };
}

/** A lesson's files as they lie, with no search for an entry file. */
export function readLesson(path: string): Project {
  if (isLink(path)) return refusing(() => readLink(path), "--lesson");
  return refusing(() => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error("A lesson is a folder or a link.");
    }
    const entries = [...entriesUnder(path, "")];
    checkSizes(Float64Array.from(entries, (entry) => entry.size));
    const files = entries.map((entry) => ({
      path: entry.path,
      bytes: readFileSync(join(path, entry.path)),
    }));
    return { files, main: "starter/main.lua", dialect: "quick3", searchPaths: [] };
  }, path);
}

function isLink(path: string): boolean {
  return LINK.test(path) && !existsSync(path);
}

function readLink(link: string): Project {
  if (link.includes("://") && !link.includes("#")) {
    throw new Error("This address holds no project: a Moonlens link has one after its #.");
  }
  return decodeLink(link);
}

function readFiles(path: string): Project {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error("There is no such file or folder.");
  if (stats.isDirectory()) {
    const entries = [...entriesUnder(path, "")];
    return openFolder(
      entries,
      (index) => readFileSync(join(path, entries[index]?.path ?? "")),
      noProgress,
    );
  }
  if (/\.zip$/i.test(path)) return openZip(stats.size, () => readFileSync(path), noProgress);
  checkSizes(Float64Array.of(stats.size));
  return openScript({ path: basename(path), bytes: readFileSync(path) });
}

/** Symbolic links are left out, as in a zip: one could bring a private file into the project. */
function* entriesUnder(folder: string, prefix: string): Generator<Entry> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isFile()) yield { path: prefix + entry.name, size: statSync(path).size };
    if (entry.isDirectory()) yield* entriesUnder(path, `${prefix}${entry.name}/`);
  }
}
