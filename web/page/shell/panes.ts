// Which panes there are to show, and which of them the user sees.

import { computed } from "@preact/signals";
import { frontPane, isPresenting, omittedPanes, PANES } from "../core/state/layout.ts";
import { hasHadScene } from "../core/state/playback.ts";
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
  return isPresenting.value && chosen.length > 0 ? chosen : availablePanes.value;
});

export const front = computed(() =>
  availablePanes.value.includes(frontPane.value) ? frontPane.value : "code",
);
