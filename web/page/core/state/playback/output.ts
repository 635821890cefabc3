import { signal } from "@preact/signals";
import type { ConsolePage } from "../../../../generated/moonlens.js";

const MAX_CONSOLE_LINES = 10_000;

/** The console's latest lines. */
export const output = signal<ConsolePage>({ first: 0, total: 0, entries: [], unfinished: null });

/** Keeps the lines from before `page` begins, and then takes its own. */
export function noteOutput(page: ConsolePage): void {
  const old = output.value;
  const isAsBefore = page.total === old.total && page.unfinished?.text === old.unfinished?.text;
  if (page.entries.length === 0 && isAsBefore) return;
  const follows = page.first >= old.first && page.first <= old.total;
  const kept = follows ? old.entries.slice(0, page.first - old.first) : [];
  const entries = kept.concat(page.entries).slice(-MAX_CONSOLE_LINES);
  output.value = { ...page, first: page.total - entries.length, entries };
}
