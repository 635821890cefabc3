import { effect, signal } from "@preact/signals";
import type { Answer } from "../../../generated/moonlens.js";
import { showLookupTab } from "./layout.ts";
import { holdStill } from "./modes.ts";
import { query } from "./playback/requests.ts";
import { isBehind, navigations } from "./playback/run.ts";

/** The last question about the present moment. Its answer stands until the run moves on. */
export const asked = signal<{ question: string; answer: Answer } | null>(null);

/** The level of the stack that the user has chosen in Calls, in place of the current one. */
export const selectedCall = signal<number | undefined>(undefined);

/** It is an object so that the same words can be asked twice. */
const current = signal<{ question: string } | null>(null);

effect(() => {
  navigations.value;
  dismiss();
  selectedCall.value = undefined;
});

// A question waits for a step that is under way, and is asked again in each call that is selected.
effect(() => {
  const [own, level] = [current.value, selectedCall.value];
  if (!own || isBehind.value) return;
  holdStill();
  query("ask", own.question, level).then((answer) => {
    if (current.value === own) asked.value = { ...own, answer };
  });
});

export function ask(question: string): void {
  current.value = { question };
  showLookupTab();
}

export function dismiss(): void {
  current.value = null;
  asked.value = null;
}
