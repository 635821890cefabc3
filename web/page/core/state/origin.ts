// Where a value came from. The worker traces it a few slices at a time, between its other work.

import { computed, effect, signal } from "@preact/signals";
import type { Origin, OriginSubject } from "../../../generated/moonlens.js";
import { frontPane } from "./layout.ts";
import { command, mode, navigations, query, runsStarted } from "./playback.ts";

const SLICES_AT_ONCE = 4;

/** A question and its answer so far. `asker` is the control to give the focus back to. */
export type Inquiry = Origin & { id: number; isStopped: boolean; asker: HTMLOrSVGElement };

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
export async function askWhy(
  subject: OriginSubject | undefined,
  asker: HTMLOrSVGElement,
): Promise<void> {
  pressed.value = null;
  const id = ++searches;
  const asked = { id, isStopped: false, asker };
  inquiry.value = { ...asked, steps: [], isDone: false, progress: 0 };
  frontPane.value = "lens";
  if (subject) await query("beginOriginSearch", subject);
  while (id === searches) {
    const origin = await query("origin", SLICES_AT_ONCE);
    if (id !== searches) return;
    inquiry.value = { ...asked, ...origin };
    if (origin.isDone) endSearch();
  }
}

/** Keeps the steps that have been found. */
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
  query("endOriginSearch");
}
