// What the run's mode means to a pane. These change far less often than the view does.

import { computed } from "@preact/signals";
import { send } from "./playback/requests.ts";
import { mode } from "./playback/run.ts";

export const isPlaying = computed(() => mode.value === "playing" || mode.value === "busy");

/** Whether the user is at a step, or on the way to one. */
export const isStepping = computed(() => mode.value === "paused" || mode.value === "seeking");

/** Unlike the Pause button, this is not a move of the user's, so a question or an answer stays. */
export function holdStill(): void {
  if (isPlaying.peek()) send({ kind: "pause" });
}
