// The classes that this browser keeps.

import { openLesson, type Project } from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import { type Autosaver, unsaved } from "../../../core/storage/autosaver.ts";
import { isClass } from "../../../core/storage/classes.ts";
import { listProjects } from "../../../core/storage/projects.ts";
import { addProject, findAutosaver } from "../../../core/storage/state.ts";
import { onReturnToTab } from "../../../core/storage/tabs.ts";
import { Classroom } from "./classroom.ts";
import { exercisePath, newClass } from "./format.ts";
import { text } from "./strings.ts";

export type ClassSummary = { id: string; name: string; paths: string[]; modified: number };

/** Those opened on this visit. Each keeps its marks, and is the only one here to save its class. */
const opened: Classroom[] = [];

onReturnToTab(() => {
  for (const classroom of opened) classroom.catchUp().catch(console.warn);
});

/** The most recently changed come first. */
export async function listClasses(): Promise<ClassSummary[]> {
  await Promise.all(unsaved.value.map((held) => held.settled));
  const held = unsaved.value.map(({ id, name, project }) => ({
    project: id.value ?? "",
    name: name.value,
    manifest: project,
    modified: Date.now(),
  }));
  // Storage that does not open is told of by the warning, and holds nothing to list.
  const stored = await listProjects().catch(() => []);
  const others = stored.filter((record) => held.every((it) => it.project !== record.project));
  return [...held, ...others]
    .filter(({ manifest }) => isClass(manifest))
    .map(({ project: id, name, manifest, modified }) => {
      return { id, name, modified, paths: manifest.files.map((file) => file.path) };
    });
}

export function createClass(bundle: Project): Classroom {
  return classroomOf(
    addProject(text.nameFor(openLesson(bundle, language).title), newClass(bundle)),
  );
}

export async function openClass(id: string): Promise<Classroom> {
  const saver = await findAutosaver(id);
  if (!saver) throw new Error(text.gone);
  return classroomOf(saver);
}

/** The latest class that has had this exercise, in any version. */
export async function findClassOf(exercise: string): Promise<Classroom | undefined> {
  const found = (await listClasses()).find(({ paths }) => paths.includes(exercisePath(exercise)));
  return found && openClass(found.id);
}

export function classroomOf(saver: Autosaver): Classroom {
  const known = opened.find((classroom) => classroom.saver.id.value === saver.id.value);
  known?.catchUp().catch(console.warn);
  const classroom = known ?? new Classroom(saver);
  if (!known) opened.push(classroom);
  return classroom;
}
