// The times that an expression has run. The worker finds them a few slices at a time, between its
// other work.

import { effect, signal } from "@preact/signals";
import type { Occurrences } from "../../../generated/moonlens.js";
import { query } from "./playback/requests.ts";
import { SLICES_AT_ONCE } from "./queries.ts";
import { program } from "./workspace.ts";

export const occurrences = signal<Occurrences | null>(null);

let searches = 0;

effect(() => {
  program.value;
  clearOccurrences();
});

/** Lists the runs of the `a.b` or `a:b` that ends at `offset`. */
export async function findOccurrences(file: string, offset: number): Promise<void> {
  const own = ++searches;
  await query("beginOccurrenceSearch", file, offset);
  for (let isDone = false; !isDone; ) {
    const found = await query("occurrences", SLICES_AT_ONCE);
    if (own !== searches) return;
    occurrences.value = found;
    isDone = found.isDone;
  }
}

export function clearOccurrences(): void {
  searches += 1;
  occurrences.value = null;
}
