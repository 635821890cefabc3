// An exercise as one project, which is how it travels, and the places that one can come from.

import { decodeLink, type File, openLesson, type Project } from "../../../../generated/moonlens.js";
import { download } from "../../../core/base/download.ts";
import { language } from "../../../core/base/language.ts";
import { addressOf } from "../../../core/state/link.ts";
import { bytesOf, isScript } from "../../../core/state/workspace.ts";
import { unsaved } from "../../../core/storage/autosaver.ts";
import { type Draft, solutionOf } from "../../../core/storage/drafts.ts";
import { listProjects } from "../../../core/storage/projects.ts";
import { findAutosaver } from "../../../core/storage/state.ts";
import { work } from "../checker.ts";
import { titleOf } from "../sections.ts";
import { text } from "./strings.ts";

/** A project of the list that has a draft. */
export type OwnExercise = { title: string; name: string; draft: Draft; read(): Promise<Project> };

export function bundleOf(starter: Project, { task, checks, solution }: Draft): Project {
  const file = (path: string, source: string) => ({
    path,
    bytes: new TextEncoder().encode(source),
  });
  const inside = (folder: string, files: File[]) =>
    files.map(({ path, bytes }) => ({ path: `${folder}/${path}`, bytes }));
  // The solution shares the starter's assets, so that no image is packed twice.
  const isOwn = ({ path, bytes }: File) => isScript(path) || bytes !== bytesOf(starter, path);
  const solved = solution.length > 0 ? solutionOf(starter, solution).files.filter(isOwn) : [];
  return {
    ...starter,
    main: `starter/${starter.main}`,
    files: [
      file("lesson.md", task),
      file("checks.lua", checks),
      ...inside("starter", starter.files),
      ...inside("solution", solved),
    ],
  };
}

/** The most recently changed come first. */
export async function listExercises(): Promise<OwnExercise[]> {
  await Promise.all(unsaved.value.map((held) => held.settled));
  // Storage that does not open is told of by the warning, and has no drafts to offer.
  const records = await listProjects().catch(() => []);
  return records.flatMap(({ project, name, draft }) => {
    return draft ? [{ title: titleOf(draft.task), name, draft, read: () => read(project) }] : [];
  });
}

async function read(id: string): Promise<Project> {
  const { project, draft } = (await findAutosaver(id))?.work ?? {};
  if (!project || !draft) throw new Error(text.choice.gone);
  return bundleOf(project, draft);
}

/** The exercise in a zip, or whose link is in a text or a file. */
export async function exerciseIn(source: string | globalThis.File): Promise<Project> {
  if (typeof source !== "string" && /\.zip$/i.test(source.name))
    return work("projectInZip", source);
  const links = await (typeof source === "string"
    ? work("findLinks", source)
    : work("linksInFile", source));
  const [found] = [...links.filter(({ kind }) => kind === "exercise"), ...links];
  // A link that does not open says why.
  const bundle = found && decodeLink(found.link);
  if (!bundle || found.kind !== "exercise") throw new Error(text.choice.none);
  return bundle;
}

/** A class should not get an exercise whose own solution fails. */
export async function checkedLink(starter: Project, draft: Draft): Promise<URL> {
  const bundle = bundleOf(starter, draft);
  const { solution } = openLesson(bundle, language);
  if (!solution && draft.solution.length > 0) throw new Error(text.noEntry(starter.main));
  const marking = solution && (await work("markSolution", solution, bundle, language));
  const failure = marking?.checks.find((check) => !check.passed);
  if (failure) throw new Error(text.solutionFails(failure));
  return addressOf(location.pathname, bundle);
}

export async function saveZip(saved: Project, name: string): Promise<void> {
  const bytes = (await work("exportZip", saved)) as Uint8Array<ArrayBuffer>;
  download(new Blob([bytes], { type: "application/zip" }), `${name}.zip`);
}
