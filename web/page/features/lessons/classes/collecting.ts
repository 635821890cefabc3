// Turning what a teacher pastes or drops into a class's answers.

import type { FoundLink } from "../../../../generated/moonlens.js";
import { childrenOf, filesUnder } from "../../../core/base/dropping.ts";
import { causeOf } from "../../../core/state/notices.ts";
import { work } from "../checker.ts";
import type { Arrival } from "./classroom.ts";
import { text } from "./strings.ts";

/** `others` counts the teacher's own links: the exercise's, and those that were returned. */
export type Haul = { arrivals: Arrival[]; others: number };

/** A folder that holds one of these is one answer. Any other is a folder of answers. */
const SIGNS_OF_PROJECT = ["main.lua", "moonlens.cfg", "src", "scripts"];

/** What systems leave in folders. */
const CLUTTER = /^(\.|Thumbs\.db$|desktop\.ini$|__MACOSX$)/;

export async function collectText(pasted: string): Promise<Haul> {
  return haulOf(await work("findLinks", pasted), (link) => link.sender);
}

export async function collectFiles(files: File[]): Promise<Haul> {
  return inTurn(files, (file) => collect(file.name, () => work("linksInFile", file)));
}

export async function collectDrop(transfer: DataTransfer): Promise<Haul> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const hasFolders = entries.some((entry) => entry.isDirectory);
  return hasFolders ? inTurn(entries, collectEntry) : collectFiles([...transfer.files]);
}

async function collectEntry(entry: FileSystemEntry): Promise<Haul> {
  if (entry.isFile) return collectFiles((await filesUnder(entry)).map(({ file }) => file));
  const children = (await childrenOf(entry)).filter(({ name }) => !CLUTTER.test(name));
  if (!children.some(({ name }) => SIGNS_OF_PROJECT.includes(name))) {
    return inTurn(children, collectEntry);
  }
  return collect(entry.name, async () => work("linksInFolder", await filesUnder(entry)));
}

/** A file that gives no link gets a row too, so that its student is not overlooked. */
async function collect(fileName: string, read: () => Promise<FoundLink[]>): Promise<Haul> {
  const name = fileName.replace(/\.\w+$/, "");
  try {
    const links = await read();
    if (links.length === 0) throw new Error(text.noLinkIn(fileName));
    return haulOf(links, ({ sender }) => (links.length > 1 && sender) || name);
  } catch (error) {
    return { arrivals: [{ name, problem: causeOf(error) }], others: 0 };
  }
}

function haulOf(links: FoundLink[], senderOf: (link: FoundLink) => string): Haul {
  const answers = links.filter(({ kind }) => kind === "answer");
  const arrivals = answers.map((it) => ({ name: it.name || senderOf(it), link: it.link }));
  return { arrivals, others: links.length - answers.length };
}

async function inTurn<Source>(sources: Source[], read: (source: Source) => Promise<Haul>) {
  const all: Haul = { arrivals: [], others: 0 };
  for (const source of sources) {
    const { arrivals, others } = await read(source);
    all.arrivals.push(...arrivals);
    all.others += others;
  }
  return all;
}
