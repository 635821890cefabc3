// The page's picture of the run in the worker. The other files of this folder keep it up to date.

import { computed, signal } from "@preact/signals";
import type {
  Arrival,
  Breakpoint,
  Problem,
  Project,
  View,
} from "../../../../generated/moonlens.js";
import type { Mode, Replay } from "../../../../worker/protocol.ts";

export const canvas = signal<HTMLCanvasElement | null>(null);
export const mode = signal<Mode>("stopped");
export const view = signal<View | null>(null);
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

/** Shapes the page. It ignores the main file, before whose configuration every stage is wide. */
export const isPortrait = signal(false);

/** Whether any run has shown a scene since its project was opened. It too waits for the main file. */
export const hasHadScene = signal(true);

/** Whether the user is at a step where there is nothing to paint, not even a node being made. */
export const isStageBare = signal(false);

export const stageWidth = computed(() => view.value?.stage?.[0] ?? 960);
export const stageHeight = computed(() => view.value?.stage?.[1] ?? 640);
export const missing = computed(() => view.value?.missing ?? []);
