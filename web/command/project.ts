// Reads the command's PATH. What makes a project of its files is decided in Rust.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import {
  checkSizes,
  decodeLink,
  type FileInfo,
  type FoundLink,
  fileName,
  findLinks,
  openFolder,
  openScript,
  openZip,
  type Project,
  parseDialect,
  parseFramework,
} from "../generated/moonlens.js";
import { refusing } from "./refusal.ts";
import { text } from "./strings.ts";

const LINK = /^[a-z]+:\/\/|^#|^v\d+\.\d+\.|#v\d+\./i;
const LONE_LINK = /^(https?:\S+#|#)?v\d+\.\d+\.[\w-]+$/;

/** Files that people keep links in, and that are never scripts. */
const PROSE = /\.(txt|csv|log|md|html?|eml|url|webloc)$/i;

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
  const project = refusing(() => readAny(path), isLink(path) ? undefined : path);
  if (dialect !== undefined) project.dialect = refusing(() => parseDialect(dialect));
  if (framework !== undefined) project.framework = refusing(() => parseFramework(framework));
  return project;
}

/** A lesson's folder is read as it lies, with no search for an entry file, unless it is an export. */
export function readLesson(path: string): Project {
  if (isLink(path)) return refusing(() => readAny(path), "--lesson");
  return refusing(() => {
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
    if (!isFolder || existsSync(join(path, "moonlens.cfg"))) return readAny(path);
    const entries = [...entriesUnder(Buffer.from(path), "")];
    checkSizes(Float64Array.from(entries, (entry) => entry.size));
    const files = entries.map((entry) => ({
      path: entry.path,
      bytes: readFileSync(entry.onDisk),
    }));
    return { files, main: "starter/main.lua", dialect: "quick3", searchPaths: [] };
  }, path);
}

export function isLink(path: string): boolean {
  return LINK.test(path) && !existsSync(path);
}

/** The link that `path` is, or those that its file holds. A link in a script is only a comment. */
export function linksAt(path: string): FoundLink[] {
  if (isLink(path)) {
    if (path.includes("://") && !path.includes("#")) throw new Error(text.noFragment);
    const found = findLinks(path);
    return found.length > 0 ? found : [{ link: path, kind: "answer", name: "", sender: "" }];
  }
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || /\.zip$/i.test(path)) return [];
  checkSizes(Float64Array.of(stats.size));
  const contents = legacyHookDecode(readFileSync(path));
  const isScript = /\.luac?$/i.test(path) && !LONE_LINK.test(contents.trim());
  const found = isScript ? [] : findLinks(contents);
  if (found.length === 0 && PROSE.test(path)) throw new Error(text.noLink);
  return found;
}

function readAny(path: string): Project {
  const links = new Set(linksAt(path).map(({ link }) => link));
  if (links.size > 1) throw new Error(text.severalLinks(links.size));
  const [link] = links;
  return link === undefined ? readFiles(path) : decodeLink(link);
}

function readFiles(path: string): Project {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(text.noSuchFile);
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
