// What the shell places. Each part is fetched when it is first shown.

import { useComputed } from "@preact/signals";
import { isPresenting } from "../../core/state/layout.ts";
import { mode } from "../../core/state/playback/run.ts";
import { project } from "../../core/state/workspace.ts";
import { lazy } from "../../core/ui/lazy.tsx";

const Bar = lazy(async () => (await import("./WalkthroughBar.tsx")).WalkthroughBar);
const Recorder = lazy(async () => (await import("./RecordButton.tsx")).RecordButton);

/** The captions, and the buttons that move among them, if the project has any. */
export function Walkthrough() {
  return useComputed(() => project.value.walkthrough !== undefined).value && <Bar />;
}

/** Offered while the run stands still. */
export function WalkthroughRecorder() {
  const isStill = useComputed(() => ["paused", "seeking", "ended"].includes(mode.value)).value;
  return isStill && !isPresenting.value && <Recorder />;
}
