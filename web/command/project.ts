// Reads the command's PATH. What makes a project of its files is decided in Rust.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, sep } from "node:path";
import {
  checkSizes,
  decodeLink,
  type FileInfo,
  fileName,
  openFolder,
  openScript,
  openZip,
  type Project,
  parseDialect,
  parseFramework,
} from "../generated/moonlens.js";
import { refusing } from "./refusal.ts";

const LINK = /^[a-z]+:\/\/|^#|^v\d+\.\d+\.|#v\d+\./i;

const noProgress = () => {};

/** The flags that overrule a project's settings. */
export const SETTING_FLAGS = {
  dialect: { type: "string" },
  framework: { type: "string" },
} as const;

type Settings = { dialect?: string; framework?: string };

/** A file, and its path on the disk, whose bytes need not be UTF-8. */
type DiskEntry = FileInfo & { onDisk: Buffer };

export function readProject(path: string, { dialect, framework }: Settings = {}): Project {
  const project = isLink(path)
    ? refusing(() => readLink(path))
    : refusing(() => readFiles(path), path);
  if (dialect !== undefined) project.dialect = refusing(() => parseDialect(dialect));
  if (framework !== undefined) project.framework = refusing(() => parseFramework(framework));
  return project;
}

/** A lesson's files as they lie, with no search for an entry file. */
export function readLesson(path: string): Project {
  if (isLink(path)) return refusing(() => readLink(path), "--lesson");
  return refusing(() => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error("A lesson is a folder or a link.");
    }
    const entries = [...entriesUnder(Buffer.from(path), "")];
    checkSizes(Float64Array.from(entries, (entry) => entry.size));
    const files = entries.map((entry) => ({
      path: entry.path,
      bytes: readFileSync(entry.onDisk),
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
    const entries = [...entriesUnder(Buffer.from(path), "")];
    return openFolder(entries, (index) => readFileSync(entries[index]?.onDisk ?? ""), noProgress);
  }
  if (/\.zip$/i.test(path)) return openZip(stats.size, () => readFileSync(path), noProgress);
  checkSizes(Float64Array.of(stats.size));
  return openScript({ path: basename(path), bytes: readFileSync(path) });
}

/** Symbolic links are left out, as in a zip: one could bring a private file into the project. */
function* entriesUnder(folder: Buffer, prefix: string): Generator<DiskEntry> {
  for (const entry of readdirSync(folder, { withFileTypes: true, encoding: "buffer" })) {
    const onDisk = Buffer.concat([folder, Buffer.from(sep), entry.name]);
    const path = prefix + fileName(entry.name);
    if (entry.isFile()) yield { path, size: statSync(onDisk).size, onDisk };
    if (entry.isDirectory()) yield* entriesUnder(onDisk, `${path}/`);
  }
}
