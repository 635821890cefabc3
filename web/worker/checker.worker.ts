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
  openLesson,
  openScript,
  type Project,
  refuseIn,
  showCheck,
} from "../generated/moonlens.js";
import { fetchPart } from "./fetchPart.ts";
import { projectInFolder, projectInZip, readBytes, readText } from "./picked.ts";
import type { PickedFile } from "./protocol.ts";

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
  projectInZip,
};

export type CheckerJobs = typeof JOBS;

export type ToChecker = {
  module: WebAssembly.Module;
  language: Language;
  job: keyof CheckerJobs;
  args: unknown[];
};

export type FromChecker = { result: unknown } | { cause: string };

/** A script or a zip gives the one link that holds it. Any other file is text with links in it. */
function linksInFile(file: File): FoundLink[] {
  if (/\.zip$/i.test(file.name)) return linkTo(projectInZip(file));
  if (/\.lua$/i.test(file.name))
    return linkTo(openScript({ path: file.name, bytes: readBytes(file) }));
  return findLinks(readText(file));
}

function linksInFolder(files: PickedFile[]): FoundLink[] {
  return linkTo(projectInFolder(files));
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
