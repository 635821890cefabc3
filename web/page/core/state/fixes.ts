// The edits that have passed their trials. The worker tries them a slice at a time, between its
// other work, so a hint's button comes a moment after its words.

import { computed, effect, signal } from "@preact/signals";
import type {
  ConsoleEntry,
  EditView,
  FixView,
  Place,
  Project,
} from "../../../generated/moonlens.js";
import { output } from "./playback/output.ts";
import { query } from "./playback/requests.ts";
import { runningProject, syntaxError } from "./playback/run.ts";

type Trials = { project: Project | null; hints: string; fixes: FixView[] };

/** The last trials to have ended, with the hints that the console had when they began. */
const ended = signal<Trials>({ project: null, hints: "", fixes: [] });

/** Changes only when the console's hints do, however much else is printed. */
const hintsGiven = computed(() =>
  output.value.entries
    .flatMap(({ hint, place }) => (hint ? [keyOf(hint.code, place)] : []))
    .join("\n"),
);

/** Whether a hint in the console may yet get a button. */
export const isTrying = computed(
  () => ended.value.project !== runningProject.value || ended.value.hints !== hintsGiven.value,
);

let rounds = 0;

effect(() => {
  runningProject.value;
  if (hintsGiven.value) tryFixes(hintsGiven.value);
});

async function tryFixes(hints: string): Promise<void> {
  const [round, project] = [++rounds, runningProject.peek()];
  while (round === rounds && project === runningProject.peek()) {
    const { isDone, fixes } = await query("tryFixes");
    if (isDone && round === rounds) ended.value = { project, hints, fixes };
    if (isDone) return;
  }
}

/** The edit to offer with a hint. Those of the last good run do not fit text that is broken. */
export function editOf(entry: ConsoleEntry): EditView | undefined {
  const problem = syntaxError.value;
  if (problem) return entry === problem.hint ? problem.fix?.edit : undefined;
  const { project, fixes } = ended.value;
  const isOwn = ({ code, place }: FixView) =>
    keyOf(code, place) === keyOf(entry.hint?.code, entry.place);
  return project === runningProject.value ? fixes.find(isOwn)?.edit : undefined;
}

/** A place gets each hint once, so this tells a run's hints apart. */
function keyOf(code: string | undefined, place: Place | null): string {
  return `${code} ${place?.file} ${place?.from} ${place?.to}`;
}
