import { effect, signal } from "@preact/signals";
import { lensTab } from "./layout.ts";
import { send } from "./playback/requests.ts";
import { isEdited, reselected, runningProject, runsStarted } from "./playback/run.ts";

/** A table or an engine object, by its serial number, which stays the same all through a run. */
export type Subject = { kind: "table" | "node"; serial: number };

/** What all the panes of the lens are about. */
export const selection = signal<Subject | null>(null);

/** What the worker has last said of the selection, which it need not be told again. */
let fromWorker: Subject | null | undefined;

// Serial numbers change with the code. After an edit, the worker finds the selected node again.
effect(() => {
  runningProject.value;
  if (!isEdited.peek()) selection.value = null;
});

effect(() => {
  const serial = reselected.value;
  if (serial === undefined) return;
  fromWorker = serial === null ? null : { kind: "node", serial };
  selection.value = fromWorker;
});

function tellWorker(subject: Subject | null): void {
  fromWorker = undefined;
  send({ kind: "select", node: subject?.kind === "node" ? subject.serial : undefined });
}

selection.subscribe((subject) => subject === fromWorker || tellWorker(subject));
runsStarted.subscribe(() => isEdited.peek() || tellWorker(selection.value));

export function showInObjects(table: number): void {
  selection.value = { kind: "table", serial: table };
  lensTab.value = "objects";
}
