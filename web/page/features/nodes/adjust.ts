// Changing a node by changing the code. The worker looks for the edit a few slices at a time, and
// the page makes it as it would any other, so the run catches up with the text.

import { effect, signal } from "@preact/signals";
import type { AdjustmentView, Project, Wish } from "../../../generated/moonlens.js";
import { isRewritable, rewrite } from "../../core/state/hints.ts";
import { frontPane } from "../../core/state/layout.ts";
import { selected } from "../../core/state/nodeSelection.ts";
import { type Notice, notice, notify } from "../../core/state/notices.ts";
import { query } from "../../core/state/playback/requests.ts";
import { reveal } from "../../core/state/playback/reveal.ts";
import {
  isBehind,
  runningProject,
  runsStarted,
  syntaxError,
} from "../../core/state/playback/run.ts";
import { editLive } from "../../core/state/playback/scheduling.ts";
import { isCurrent } from "../../core/state/problems.ts";
import { SLICES_AT_ONCE } from "../../core/state/queries.ts";
import { project, replaceProject, undoably } from "../../core/state/workspace.ts";
import { text } from "./strings.ts";

const SLOW_AFTER_MS = 400;

/** Whether a drag on the stage moves a node, instead of touching it. */
export const isMoving = signal(false);

/** What each project was before the adjustment that made it. */
const earlier = new WeakMap<Project, Project>();

let searches = 0;
let explanation: Notice | undefined;

/** Grants a wish about the selected node, or says why not. It settles when the stage shows the result. */
export async function adjust(wish: Wish): Promise<void> {
  const own = ++searches;
  const searching: Notice = {
    tone: "working",
    text: text.adjust.searching,
    action: { label: text.adjust.stop, act: stop },
  };
  const timer = setTimeout(() => own === searches && notify(searching), SLOW_AFTER_MS);
  await caughtUp();
  const answer = own === searches && (await search(wish, own));
  clearTimeout(timer);
  if (notice.value === searching) notify(null);
  if (own !== searches) return;
  if (answer) make(answer);
  else explain(syntaxError.value ? text.adjust.broken : text.adjust.outdated);
  await caughtUp();
}

/** Takes back the last edit, if that was an adjustment. */
export function undoAdjustment(): void {
  const before = earlier.get(project.value);
  if (!before) return;
  notify(null);
  editLive(() => replaceProject(before));
}

/** Says why nothing was changed. */
export function explain(why: string, action?: Notice["action"] | null): void {
  explanation = { tone: "info", text: why, ...(action && { action }) };
  notify(explanation);
}

/** An explanation has no time limit, so it goes when the user turns to something else. */
export function dismissExplanation(): void {
  if (notice.value === explanation) notify(null);
}

function stop(): void {
  searches += 1;
  notify(null);
  query("endAdjustment");
}

/** Waits until the run is that of the text, unless the text cannot run. */
async function caughtUp(): Promise<void> {
  let dispose = () => {};
  await new Promise<void>((resolve) => {
    dispose = effect(() => {
      const isRunning = runningProject.value?.files === project.value.files;
      if (!isBehind.value && (isRunning || syntaxError.value)) resolve();
    });
  });
  dispose();
}

async function search(wish: Wish, own: number): Promise<AdjustmentView | null> {
  const run = runsStarted.value;
  if (syntaxError.value || !(await query("beginAdjustment", selected.value, wish))) return null;
  while (own === searches && run === runsStarted.value) {
    const answer = await query("adjustment", SLICES_AT_ONCE);
    if (answer) return answer.changes.every(([place]) => isCurrent(place)) ? answer : null;
  }
  return null;
}

function make({ changes, text: told, source }: AdjustmentView): void {
  const files = [...new Set(changes.map(([place]) => place.file))];
  const locked = files.find((file) => !isRewritable(file));
  const action = source && {
    label: text.adjust.show,
    act() {
      frontPane.value = "code";
      reveal(source, true);
    },
  };
  if (locked || !changes[0]) {
    const why = locked ? text.adjust.readOnly(locked) : told;
    explain(why, action);
    return;
  }
  const rewriteAll = () => {
    for (const file of files) rewrite(changes.filter(([place]) => place.file === file));
  };
  const before = project.value;
  editLive(() => undoably(told, rewriteAll));
  earlier.set(project.value, before);
  if (action && notice.value) notify({ ...notice.value, action });
  reveal(changes[0][0], false);
}
