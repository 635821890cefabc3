// Handing projects to the worker. Several may be on their way, while an older one is still running.

import type { Project } from "../../../../generated/moonlens.js";
import type { FromPlayer, Save } from "../../../../worker/protocol.ts";
import { resetSounds } from "../sound.ts";
import { openedProject, program } from "../workspace.ts";
import { connect } from "./requests.ts";
import {
  beginning,
  canvas,
  checkedProject,
  isBehind,
  isEdited,
  navigations,
  replay,
  reselected,
  runningProject,
  runsStarted,
  syntaxError,
} from "./run.ts";

/** Asked before each run. The run waits for `start`, and `onSave` hears what it saves. */
export type SavedDataSource = () => { start: Promise<Save>; onSave: (save: Save) => void };

type Run = {
  project: Project;
  opened: Project;
  position: string | undefined;
  onSave: ((save: Save) => void) | undefined;
  /** Whether the user has asked to move on from where it begins. */
  isLeft?: boolean;
};

/** The runs that have been asked for, by number, until the worker has started or refused them. */
export const loading = new Map<number, Run>();
export let running: Run | undefined;

let runs = 0;
let savedDataSource: SavedDataSource | undefined;
/** Where a link that has just been opened points, for that project's first run. */
let linked: { project: Project; position: string | undefined } | undefined;

export function takeSavedDataFrom(source: SavedDataSource | undefined): void {
  savedDataSource = source;
}

/** Has the open project's next run stop at a link's position. */
export function startAt(position: string | undefined): void {
  linked = { project: program.value, position };
}

export function sendLoad(isEdit: boolean): void {
  const connection = connect();
  canvas.value = connection.canvas;
  const { start, onSave } = savedDataSource?.() ?? {};
  const position = linked?.project === program.value ? linked.position : undefined;
  loading.set(++runs, { project: program.value, opened: openedProject.value, position, onSave });
  linked = undefined;
  const request = { kind: "load", run: runs, project: program.value, position, isEdit } as const;
  connection.send(start?.then((save) => ({ ...request, save })) ?? request);
}

/** Whether the worker has been given the text as it now stands. */
export function isProgramSent(): boolean {
  return program.value === checkedProject.value || program.value === loading.get(runs)?.project;
}

/** False if the recorded inputs were meant for another program or another stage. */
export function canKeepMoment(): boolean {
  const settings = ({ dialect, main, resolution, framework }: Project) =>
    JSON.stringify([dialect, main, resolution, framework ?? "bundled"]);
  const isSameProgram = (other: Run | undefined) =>
    other?.opened === openedProject.value && settings(other.project) === settings(program.value);
  return linked?.project !== program.value && [running, ...loading.values()].every(isSameProgram);
}

export function noteNavigation(): void {
  navigations.value = navigations.peek() + 1;
  beginning.value = undefined;
  for (const each of [running, ...loading.values()]) if (each) each.isLeft = true;
}

export function noteLoaded({ run, problem, arrival }: FromPlayer & { kind: "loaded" }): void {
  const loaded = loading.get(run);
  checkedProject.value = loaded?.project ?? null;
  for (const earlier of loading.keys()) if (earlier <= run) loading.delete(earlier);
  replay.value = null;
  syntaxError.value = problem ?? null;
  if (problem) {
    isBehind.value = loading.size > 0;
    return;
  }
  const isAfresh = loaded?.opened === running?.opened && loaded?.position === undefined;
  const kind = arrival ?? (isAfresh ? "afresh" : undefined);
  beginning.value = loaded?.isLeft ? undefined : kind;
  isEdited.value = arrival !== undefined;
  reselected.value = undefined;
  running = loaded;
  runsStarted.value += 1;
  runningProject.value = checkedProject.value;
  resetSounds();
}
