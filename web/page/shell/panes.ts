// Which panes there are to show, and which of them the user sees.

import { computed } from "@preact/signals";
import { frontPane, isNarrow, isPresenting, omittedPanes, PANES } from "../core/state/layout.ts";
import { hasHadScene, isStageBare } from "../core/state/playback/run.ts";
import { project } from "../core/state/workspace.ts";
import { lesson } from "../features/lessons/state.ts";

/** Many lessons only print, and their lens needs the room. Elsewhere an empty stage says what to do. */
const hasStage = computed(
  () => project.value.dialect !== "plain" && (!lesson.value || hasHadScene.value),
);

export const availablePanes = computed(() =>
  PANES.filter(
    (pane) => (pane !== "stage" || hasStage.value) && (pane !== "lesson" || lesson.value),
  ),
);

export const shownPanes = computed(() => {
  const chosen = availablePanes.value.filter((pane) => !omittedPanes.value.includes(pane));
  const panes = isPresenting.value && chosen.length > 0 ? chosen : availablePanes.value;
  const givesWay = isStageBare.value && !isNarrow.value && panes.includes("lens");
  return givesWay ? panes.filter((pane) => pane !== "stage") : panes;
});

export const front = computed(() =>
  availablePanes.value.includes(frontPane.value) ? frontPane.value : "code",
);
