// The page's picture of the run in the worker, and the requests that it can make of it.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type {
  Arrival,
  Breakpoint,
  Command,
  ConsolePage,
  Place,
  Problem,
  Project,
  View,
} from "../../../generated/moonlens.js";
import type {
  FromPlayer,
  Mode,
  QueryArguments,
  QueryName,
  QueryResult,
  Replay,
  Save,
  ToPlayer,
} from "../../../worker/protocol.ts";
import { strings } from "../base/strings.ts";
import { Connection } from "./connection.ts";
import { type Notice, notify } from "./notices.ts";
import { playSounds, resetSounds, speaker } from "./sound.ts";
import { downloadWasm, isFirstRunOut, tierDue, tierToRun } from "./wasmDownload.ts";
import {
  bytesOf,
  frameworkFiles,
  isCheckFile,
  openedProject,
  openTab,
  program,
} from "./workspace.ts";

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

const RUN_AFTER_TYPING_MS = 450;
/** Between two edits of a drag, which is time enough to paint the first. */
const RUN_AFTER_DRAGGING_MS = 25;
const MAX_CONSOLE_LINES = 10_000;
const NO_OUTPUT: ConsolePage = { first: 0, total: 0, entries: [], unfinished: null };

export const canvas = signal<HTMLCanvasElement | null>(null);
export const mode = signal<Mode>("stopped");
export const view = signal<View | null>(null);
export const output = signal(NO_OUTPUT);
export const enterFramework = signal(false);
export const breakpoints = signal<Breakpoint[]>([]);

/** Whether a run or a step has been asked for, and what the page shows is still from before it. */
export const isBehind = signal(false);

/** Whether an edit is waiting for the pause in typing that will run it. */
export const isRunDue = signal(false);

/** Whether the first run is waiting for the wasm. It will be of the text as it is by then. */
export const isAwaitingWasm = signal(false);

/** Whether the run is waiting for a part of the engine, such as physics, to be downloaded. */
export const isFetchingPart = signal(false);

/** Counts the requests to leave the present moment. What is about one moment lasts until the next. */
export const navigations = signal(0);

/** The progress of an edit that is taking a noticeable time to get back to the moment. */
export const replay = signal<Replay | null>(null);

/** Until the user moves on, how the run began: as an edit, or `afresh` in place of its own project's. */
export const beginning = signal<Arrival | "afresh" | undefined>(undefined);

/** Whether the run took the place of the last as an edit of it. */
export const isEdited = signal(false);

/** The node that was selected before the last edit: null while the new run lacks it. */
export const reselected = signal<number | null | undefined>(undefined);

/** Why the text cannot run. The last good run stays on the stage meanwhile. */
export const syntaxError = signal<Problem | null>(null);

/** The text that places refer to: that of the run, and that of the syntax error. */
export const runningProject = signal<Project | null>(null);
export const checkedProject = signal<Project | null>(null);

/** Changes when a new run takes the place of the last, even one of the same project. */
export const runsStarted = signal(0);

/** The place that the editor should bring into sight; with `focus`, the cursor goes there too. */
export const revealed = signal<{ place: Place; focus: boolean } | null>(null);

/** Shapes the page. It ignores the main file, before whose configuration every stage is wide. */
export const isPortrait = signal(false);

/** Whether any run has shown a scene since its project was opened. It too waits for the main file. */
export const hasHadScene = signal(true);

/** Whether the user is at a step where there is nothing to paint, not even a node being made. */
export const isStageBare = signal(false);

export const stageWidth = computed(() => view.value?.stage?.[0] ?? 960);
export const stageHeight = computed(() => view.value?.stage?.[1] ?? 640);
export const missing = computed(() => view.value?.missing ?? []);

let connection: Connection | undefined;
let runs = 0;
let timer: number | undefined;
let isComposing = false;
let isEditingLive = false;
/** Whether a live edit is waiting for the run before it to show. */
let isEditOwed = false;
let savedDataSource: SavedDataSource | undefined;
const loading = new Map<number, Run>();
let running: Run | undefined;
let lastWithScene: Project | undefined;
let queries = 0;
/** Those that were asked before there was a run to answer them. */
const earlyQueries: ToPlayer[] = [];
const awaiting = new Map<number, (result: unknown) => void>();
/** Where a link that has just been opened points, for that project's first run. */
let linked: { project: Project; position: string | undefined } | undefined;

/** Runs the project now and on Ctrl+Enter, and runs each edit of it when typing has paused. */
export function startPlayback(source?: SavedDataSource): void {
  savedDataSource = source;
  if (!tierToRun.value.hasCome.value) awaitWasm();
  tierDue.subscribe(downloadWasm);
  effect(() => {
    const hasPlayed = view.value && (mode.value !== "playing" || view.value.frame > 0);
    if (hasPlayed || syntaxError.value) isFirstRunOut.value = true;
  });
  effect(() => {
    program.value;
    untracked(noteEdit);
  });
  // Those of a file that is not on show would otherwise pass to the next project's of that name.
  effect(() => {
    openedProject.value;
    breakpoints.value = [];
  });
  effect(() => speaker.value?.setLive(mode.value === "playing" && !replay.value));
  effect(() => send({ kind: "breakpoints", breakpoints: breakpoints.value }));
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  });
  run();
}

function awaitWasm(): void {
  isAwaitingWasm.value = true;
  // The worker's script comes beside the wasm, and not a round trip after it.
  connection = connect();
  const begin = () => {
    isAwaitingWasm.value = false;
    clearTimeout(timer);
    isRunDue.value = false;
    sendLoad(false);
    earlyQueries.splice(0).forEach(send);
  };
  const stopWaiting = effect(() => {
    if (!tierToRun.value.hasCome.value) return;
    stopWaiting();
    // All else that waits for the wasm goes first, since Rust may yet correct what is open.
    setTimeout(begin);
  });
}

/** Starts the project afresh. */
export function run(): void {
  downloadWasm();
  load(false);
}

/** Makes an edit that is one of many, as in a drag. Each shows as soon as the one before it has. */
export function editLive(edit: () => void): void {
  isEditingLive = true;
  try {
    edit();
  } finally {
    isEditingLive = false;
  }
}

function load(isEdit: boolean): void {
  clearTimeout(timer);
  isEditOwed = false;
  navigations.value = navigations.peek() + 1;
  isBehind.value = true;
  isRunDue.value = false;
  if (!isAwaitingWasm.peek()) sendLoad(isEdit);
}

function connect(): Connection {
  const made = new Connection(receive);
  made.send({ kind: "breakpoints", breakpoints: breakpoints.value });
  return made;
}

function sendLoad(isEdit: boolean): void {
  connection ??= connect();
  canvas.value = connection.canvas;
  const { start, onSave } = savedDataSource?.() ?? {};
  const position = linked?.project === program.value ? linked.position : undefined;
  loading.set(++runs, { project: program.value, opened: openedProject.value, position, onSave });
  linked = undefined;
  const request = { kind: "load", run: runs, project: program.value, position, isEdit } as const;
  connection.send(start?.then((save) => ({ ...request, save })) ?? request);
}

/** Has the open project's next run stop at a link's position. */
export function startAt(position: string | undefined): void {
  linked = { project: program.value, position };
}

/** Calls a method of the worker's handle. */
export function query<Name extends QueryName>(
  name: Name,
  ...args: QueryArguments<Name>
): Promise<QueryResult<Name>> {
  return new Promise((resolve) => {
    awaiting.set(++queries, (result) => resolve(result as QueryResult<Name>));
    const request: ToPlayer = { kind: "query", id: queries, name, args };
    if (isAwaitingWasm.peek()) earlyQueries.push(request);
    else send(request);
  });
}

export function pause(): void {
  noteNavigation();
  send({ kind: "pause" });
}

export function play(): void {
  noteNavigation();
  if (mode.value === "stopped" || mode.value === "ended") run();
  else send({ kind: "play" });
}

/** With `isInLibrary`, it may stop in library code whatever the user has chosen. */
export function command(command: Command, isInLibrary = false): void {
  if (program.value !== checkedProject.value && program.value !== loading.get(runs)?.project)
    runEdit();
  noteNavigation();
  isBehind.value = true;
  send({ kind: "command", command, enterFramework: isInLibrary || enterFramework.value });
}

export function send(request: ToPlayer): void {
  connection?.send(request);
}

/** Holds runs back while an input method is part-way through a word. */
export function setComposing(composing: boolean): void {
  isComposing = composing;
  runSoon();
}

export function reveal(place: Place, focus: boolean): void {
  revealed.value = { place, focus };
  const isBorrowed = place.framework || isCheckFile(place.file);
  const isAtHand = isBorrowed
    ? frameworkFiles.value.some((file) => file.path === place.file)
    : bytesOf(program.value, place.file);
  if (isAtHand) openTab(place.file);
  else if (isBorrowed) send({ kind: "source", path: place.file });
}

function noteNavigation(): void {
  navigations.value = navigations.peek() + 1;
  beginning.value = undefined;
  for (const each of [running, ...loading.values()]) if (each) each.isLeft = true;
}

function noteEdit(): void {
  // A live edit lets a quick replay finish, or a steady drag would never show anything.
  isEditOwed = isEditingLive && !replay.value;
  if (!isEditOwed && loading.size > 0) send({ kind: "cancelEdit" });
  replay.value = null;
  runSoon(isEditOwed && !isBehind.value ? 0 : RUN_AFTER_TYPING_MS);
}

function runSoon(delay = RUN_AFTER_TYPING_MS): void {
  clearTimeout(timer);
  isRunDue.value = !isComposing;
  if (!isComposing) timer = window.setTimeout(runEdit, delay);
}

/** Keeps the moment, unless the recorded inputs were meant for another program or another stage. */
function runEdit(): void {
  const settings = ({ dialect, main, resolution, framework }: Project) =>
    JSON.stringify([dialect, main, resolution, framework ?? "bundled"]);
  const isSameProgram = (other: Run | undefined) =>
    other?.opened === openedProject.value && settings(other.project) === settings(program.value);
  load(linked?.project !== program.value && [running, ...loading.values()].every(isSameProgram));
}

function receive(message: FromPlayer): void {
  batch(() => {
    switch (message.kind) {
      case "loaded":
        return noteLoaded(message);
      case "replaying":
        replay.value = message.replay;
        if (message.replay) syntaxError.value = null;
        return;
      case "reselected":
        reselected.value = message.node;
        return;
      case "update":
        return noteUpdate(message);
      case "sounds":
        return playSounds(message.commands, runningProject.value);
      case "saved":
        return running?.onSave?.(message.save);
      case "answer":
        awaiting.get(message.id)?.(message.result);
        return void awaiting.delete(message.id);
      case "source":
        return noteSource(message.path, message.text);
      case "fetching":
        isFetchingPart.value = message.isFetching;
        return;
      case "unfetched":
        return noteLoss({
          text: strings.unfetched,
          action: { label: strings.tryAgain, act: retry },
        });
      case "crashed":
        return noteLoss({ text: strings.crashed(message.cause) });
    }
  });
}

function noteLoaded({ run, problem, arrival }: FromPlayer & { kind: "loaded" }): void {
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

function noteUpdate(update: FromPlayer & { kind: "update" }): void {
  const { frame, place, hasScene, unstaged } = update.view;
  mode.value = update.mode;
  view.value = update.view;
  output.value = joined(output.value, update.console);
  isBehind.value = loading.size > 0 || update.mode === "seeking";
  if (hasScene) lastWithScene = running?.opened;
  if (update.mode !== "seeking")
    isStageBare.value = update.mode === "paused" && place !== null && !hasScene && !unstaged;
  if (frame > 0) {
    isPortrait.value = stageHeight.value > stageWidth.value;
    hasHadScene.value = lastWithScene === running?.opened;
  }
  // The editor must not leave the code that is being edited.
  const isByEdit = isEdited.value && !running?.isLeft;
  if (running && update.mode === "playing") running.isLeft = true;
  if (update.mode === "paused" && place && !isByEdit) reveal(place, false);
  if (isEditOwed && !isBehind.value) {
    isEditOwed = false;
    runSoon(RUN_AFTER_DRAGGING_MS);
  }
}

function noteSource(path: string, text: string | undefined): void {
  if (text === undefined) return;
  const others = frameworkFiles.value.filter((file) => file.path !== path);
  frameworkFiles.value = [...others, { path, bytes: new TextEncoder().encode(text) }];
  if (revealed.value?.place.file === path) openTab(path);
}

/** The next run starts a new worker. Starting it here could crash in a loop. */
function noteLoss(why: Omit<Notice, "tone">): void {
  connection?.close();
  connection = undefined;
  if (isAwaitingWasm.value) return;
  isFirstRunOut.value = true;
  loading.clear();
  replay.value = null;
  isBehind.value = false;
  mode.value = "stopped";
  view.value = null;
  checkedProject.value = null;
  isFetchingPart.value = false;
  notify({ tone: "problem", ...why });
}

function retry(): void {
  notify(null);
  run();
}

/** The lines that we had before `page` begins, and then its own. */
function joined(old: ConsolePage, page: ConsolePage): ConsolePage {
  const isAsBefore = page.total === old.total && page.unfinished?.text === old.unfinished?.text;
  if (page.entries.length === 0 && isAsBefore) return old;
  const follows = page.first >= old.first && page.first <= old.total;
  const kept = follows ? old.entries.slice(0, page.first - old.first) : [];
  const entries = kept.concat(page.entries).slice(-MAX_CONSOLE_LINES);
  return { ...page, first: page.total - entries.length, entries };
}
