// The answer to a "Why?": where a value came from, or what is the matter with a node. The worker
// replays the run for it a few slices at a time, between its other work.

import { computed, effect, signal } from "@preact/signals";
import type {
  DiagnosisView,
  NodeQuestion,
  Origin,
  OriginSubject,
} from "../../../generated/moonlens.js";
import { frontPane } from "./layout.ts";
import { command } from "./playback/controls.ts";
import { query } from "./playback/requests.ts";
import { mode, navigations, runsStarted } from "./playback/run.ts";
import { SLICES_AT_ONCE } from "./queries.ts";

type Findings = ({ kind: "origin" } & Origin) | ({ kind: "diagnosis" } & DiagnosisView);

/** A question and its answer so far. `asker` is the control to give the focus back to. */
export type Inquiry = Findings & { id: number; isStopped: boolean; asker: HTMLOrSVGElement };

export const inquiry = signal<Inquiry | null>(null);

/** The field last pressed. A search for its value waits in the worker until the user moves on. */
const pressed = signal<{ name: string; navigation: number } | null>(null);

export const offeredField = computed(() =>
  pressed.value?.navigation === navigations.value && !inquiry.value ? pressed.value.name : null,
);

let searches = 0;

// The answer's moments belong to one run, and playing on from an earlier one may change that run.
effect(() => {
  runsStarted.value;
  closeInquiry();
});

let wasPaused = false;

effect(() => {
  if (wasPaused && mode.value === "playing") closeInquiry();
  wasPaused = mode.value === "paused";
});

/** Goes to the write that gave a field its value, and offers to go on from there to the source. */
export function goToWrite(name: string, table: number, slot: number): void {
  closeInquiry();
  // The slot names the field only at this moment.
  query("beginOriginSearch", { field: { table, slot } });
  command({ write: { table, slot } });
  pressed.value = { name, navigation: navigations.value };
}

/** Without a subject, it asks about the `offeredField`. */
export function askWhy(subject: OriginSubject | undefined, asker: HTMLOrSVGElement): void {
  if (subject) query("beginOriginSearch", subject);
  inquire(asker, async (slices) => ({ kind: "origin", ...(await query("origin", slices)) }));
}

/** Asks about a node as it is at the present moment. */
export function askAboutNode(
  serial: number,
  question: NodeQuestion,
  asker: HTMLOrSVGElement,
): void {
  query("beginDiagnosis", serial, question);
  inquire(asker, async (slices) => {
    const diagnosis = await query("diagnosis", slices);
    return diagnosis && { kind: "diagnosis", ...diagnosis };
  });
}

/** Shows what is known at once, and then more as the search goes on. */
async function inquire(
  asker: HTMLOrSVGElement,
  search: (slices: number) => Promise<Findings | null>,
): Promise<void> {
  pressed.value = null;
  const id = ++searches;
  frontPane.value = "lens";
  for (let slices = 0; id === searches; slices = SLICES_AT_ONCE) {
    const findings = await search(slices);
    if (id !== searches) return;
    inquiry.value = findings && { ...findings, id, isStopped: false, asker };
    if (!findings || findings.isDone) endSearch();
  }
}

/** Keeps what has been found. */
export function stopInquiry(): void {
  endSearch();
  if (inquiry.value) inquiry.value = { ...inquiry.value, isStopped: true };
}

export function closeInquiry(): void {
  if (!inquiry.peek()) return;
  endSearch();
  inquiry.value = null;
}

function endSearch(): void {
  searches += 1;
  query("endSearches");
}
