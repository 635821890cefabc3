// Does a lesson's slow work, one job at a time: a solution may spin, and a class has many.

import {
  encodeLink,
  exportZip,
  type FoundLink,
  fetchPartsWith,
  findLinks,
  findMoment,
  initSync,
  type Language,
  markLink,
  markSolution,
  observeExample,
  openFolder,
  openLesson,
  openScript,
  openZip,
  type Project,
  refuseIn,
  showCheck,
} from "../generated/moonlens.js";
import { fetchPart } from "./fetchPart.ts";
import type { PickedFile } from "./protocol.ts";

declare const FileReaderSync: new () => {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
  readAsText(blob: Blob): string;
};

const JOBS = {
  exportZip,
  findLinks,
  findMoment,
  markLink,
  markSolution,
  observeExample,
  openLesson,
  showCheck,
  linksInFile,
  linksInFolder,
};

export type CheckerJobs = typeof JOBS;

export type ToChecker = {
  module: WebAssembly.Module;
  language: Language;
  job: keyof CheckerJobs;
  args: unknown[];
};

export type FromChecker = { result: unknown } | { cause: string };

const noProgress = () => {};

function read(blob = new Blob()): Uint8Array {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
}

/** A script or a zip gives the one link that holds it. Any other file is text with links in it. */
function linksInFile(file: File): FoundLink[] {
  if (/\.zip$/i.test(file.name)) return linkTo(openZip(file.size, () => read(file), noProgress));
  if (/\.lua$/i.test(file.name)) return linkTo(openScript({ path: file.name, bytes: read(file) }));
  return findLinks(new FileReaderSync().readAsText(file));
}

function linksInFolder(files: PickedFile[]): FoundLink[] {
  const entries = files.map(({ path, file }) => ({ path, size: file.size }));
  return linkTo(openFolder(entries, (index) => read(files[index]?.file), noProgress));
}

function linkTo(project: Project): FoundLink[] {
  return findLinks(`#${encodeLink(project)}`);
}

function post(message: FromChecker): void {
  self.postMessage(message);
}

self.onmessage = ({ data: { module, language, job, args } }: MessageEvent<ToChecker>) => {
  try {
    initSync({ module });
    fetchPartsWith(fetchPart);
    refuseIn(language);
    post({ result: Reflect.apply(JOBS[job], undefined, args) });
  } catch (error) {
    post({ cause: (error as Error).message });
  }
};
