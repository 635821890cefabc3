// Which panes the embed has, and which of them the reader sees.

import { computed, effect, signal } from "@preact/signals";
import {
  type EmbedPane,
  embedOptions,
  embedPanesOf,
  USUAL_PANES,
} from "../../core/base/embedding.ts";
import { frontPane, lensTab, matching } from "../../core/state/layout.ts";
import { inquiry } from "../../core/state/origin.ts";
import { beginning, mode, view } from "../../core/state/playback/run.ts";
import { asked } from "../../core/state/question.ts";
import { project } from "../../core/state/workspace.ts";
import { callsTab } from "../../features/calls/tab.ts";
import { lookupTab } from "../../features/lookup/tab.ts";
import { nodesTab } from "../../features/nodes/tab.ts";
import { objectsTab } from "../../features/objects/tab.ts";

const wanted = embedOptions.get("panes")?.split(",") ?? [];

/** Where there is nothing but code to show, the usual panes stand in. */
const panes = computed((): string[] => {
  const possible = embedPanesOf(project.value.dialect);
  const chosen = possible.filter((pane) => wanted.includes(pane));
  const isEnough = chosen.some((pane) => pane !== "code");
  return isEnough ? chosen : possible.filter((pane) => USUAL_PANES.includes(pane));
});

export function has(pane: EmbedPane): boolean {
  return panes.value.includes(pane);
}

export const hasOutput = computed(() => has("stage") || has("console"));

export const tabs = computed(() =>
  [lookupTab, objectsTab, nodesTab, callsTab].filter(({ name }) => panes.value.includes(name)),
);

export const frontTab = computed(
  () => tabs.value.find(({ name }) => name === lensTab.value) ?? tabs.value[0],
);

const isPhone = matching("(width < 36rem)");

const isAtStep = signal(false);
effect(() => {
  // A half-typed line often raises. To open the lens then would push that line out of sight.
  if (beginning.value === "short") return;
  const isStill = mode.value === "paused" || mode.value === "seeking";
  isAtStep.value = Boolean(isStill && (view.value?.place ?? view.value?.notice));
});

const isStepping = computed(() => isAtStep.value || Boolean(asked.value));

/** Lookup, if it is the only tab, waits for the first step and leaves the stage the room. */
const hasLens = computed(() => {
  if (inquiry.value) return true;
  const waits = hasOutput.value && tabs.value.length === 1 && frontTab.value === lookupTab;
  return tabs.value.length > 0 && (!waits || isStepping.value);
});

/** Between frames Lookup has nothing to show, so only the lens's tabs are left. */
export const isLensFolded = computed(() => {
  const isIdle = mode.value === "paused" && !isStepping.value && !inquiry.value;
  return isIdle && frontTab.value === lookupTab && hasOutput.value && !isPhone.value;
});

/** A phone has room for the output or the lens. */
export const takesTurns = computed(() => isPhone.value && hasOutput.value && hasLens.value);

export const showsLens = computed(
  () => hasLens.value && (!takesTurns.value || frontPane.value === "lens"),
);

export const showsOutput = computed(
  () => hasOutput.value && !(takesTurns.value && showsLens.value),
);
