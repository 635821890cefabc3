// Does a lesson's slow work, one job at a time: a solution may spin, and a class has many.

import {
  encodeLink,
  exportZip,
  type FoundLink,
  findLinks,
  findMoment,
  markLink,
  markSolution,
  observeExample,
  openLesson,
  openScript,
  type Project,
  showCheck,
} from "../generated/moonlens.js";
import { projectInFolder, projectInZip, readBytes, readText } from "./picked.ts";
import type { PickedFile } from "./protocol.ts";
import { startWasm, type WasmStart } from "./startWasm.ts";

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

export type ToChecker = WasmStart & { job: keyof CheckerJobs; args: unknown[] };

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

self.onmessage = ({ data }: MessageEvent<ToChecker>) => {
  try {
    startWasm(data);
    post({ result: Reflect.apply(JOBS[data.job], undefined, data.args) });
  } catch (error) {
    post({ cause: (error as Error).message });
  }
};
