// What the user is looking at, besides the step: a link or a walkthrough's moment brings it back.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Project } from "../../../generated/moonlens.js";
import { frontPane, isNarrow, lensTab, PANES, type Pane } from "./layout.ts";
import { startAt } from "./playback/loads.ts";
import { isBehind, mode, navigations, runsStarted, view } from "./playback/run.ts";
import { ask, asked } from "./question.ts";
import { selection } from "./selection.ts";
import type { NamedSubject } from "./subjects.ts";
import { activePath, bytesOf, openedProject, openTab, program } from "./workspace.ts";

export type Focus = {
  /** The lens's tab. */
  pane?: string;
  /** The pane in front, where there is room for only one. */
  front?: Pane;
  file?: string;
  selection?: NamedSubject;
  question?: string;
  /** The index of the walkthrough's moment whose caption shows. */
  slide?: number;
};

/** By then the first scene has been entered, and has made its nodes. */
const SETTLED_FRAME = 2;

/** A focus that waits for the run to arrive. */
const awaited = signal<{ focus: Focus; program: Project; runsBefore: number } | null>(null);

const visited = signal<{ opened: Project; index: number | undefined } | undefined>(undefined);

/** The walkthrough's moment that was visited last. */
export const slideIndex = computed(() =>
  visited.value?.opened === openedProject.value ? visited.value.index : undefined,
);

export function setSlideIndex(index: number | undefined): void {
  visited.value = { opened: openedProject.value, index };
}

/** The count of navigations when the run was last at that moment. */
const reachedAt = signal<number | undefined>(undefined);

/** Whether the run is still at that moment, or on its way there. */
export const isAtSlide = computed(
  () =>
    slideIndex.value !== undefined &&
    (awaited.value !== null || reachedAt.value === navigations.value),
);

export function noteAtSlide(): void {
  reachedAt.value = navigations.value;
}

/** It leaves out whatever the page would show anyway. */
export async function currentFocus(): Promise<Focus> {
  const [pane, file, subject] = [lensTab.value, activePath.value, selection.value];
  const isPaused = mode.value === "paused";
  const place = isPaused ? view.value?.place : undefined;
  const usesLens = pane !== "lookup" || subject || place || asked.value;
  const front = isNarrow.value ? frontPane.value : usesLens ? "lens" : "stage";
  return {
    pane: pane === "lookup" ? undefined : pane,
    front: front === "stage" && !place ? undefined : front,
    // A program that is simply passed on is best read from its entry file.
    file: isPaused && file !== place?.file ? file : undefined,
    question: asked.value?.question,
    selection: subject ? await (await import("./subjects.ts")).named(subject) : undefined,
  };
}

/** What makes sense of a stranger's record. */
export function focusFrom(record: unknown): Focus {
  const { pane, front, file, selection, question, slide } = Object(record);
  const { kind, serial, name } = Object(selection);
  const text = (value: unknown) => (typeof value === "string" ? value : undefined);
  const isSubject = (kind === "table" || kind === "node") && isIndex(serial);
  return {
    pane: text(pane),
    front: PANES.find((known) => known === front),
    file: text(file),
    selection: isSubject ? { kind, serial, name: text(name) } : undefined,
    question: text(question),
    slide: isIndex(slide) ? slide : undefined,
  };
}

function isIndex(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

/** Has the open project's next run stop at `position`, if there is one, and show `focus`. */
export function openAt(position: string | undefined, focus: Focus | undefined): void {
  startAt(position);
  batch(() => {
    if (focus) showPanes(focus);
    awaited.value = focus ? { focus, program: program.value, runsBefore: runsStarted.value } : null;
  });
}

/** The part of a focus that needs no run. */
export function showPanes({ pane = "lookup", front = "stage", file, slide }: Focus): void {
  lensTab.value = pane;
  frontPane.value = front;
  setSlideIndex(slide);
  showFile(file);
}

function showFile(path: string | undefined): void {
  if (path && bytesOf(program.value, path)) openTab(path);
}

effect(() => {
  const waiting = awaited.value;
  if (!waiting) return;
  if (waiting.program !== program.value) {
    awaited.value = null;
    return;
  }
  if (runsStarted.value === waiting.runsBefore || isBehind.value) return;
  if (mode.value === "playing" && (view.value?.frame ?? 0) < SETTLED_FRAME) return;
  noteAtSlide();
  awaited.value = null;
  untracked(() => arrive(waiting.focus));
});

async function arrive({ file, question, selection: subject }: Focus): Promise<void> {
  const [run, pane] = [runsStarted.value, lensTab.value];
  // The step has just brought up its own file.
  showFile(file);
  if (question) ask(question);
  lensTab.value = pane;
  const found = subject && (await (await import("./subjects.ts")).find(subject));
  if (run === runsStarted.value) selection.value = found ?? null;
}
