import { effect, untracked } from "@preact/signals";
import { speaker } from "../sound.ts";
import { downloadWasm, isFirstRunOut, tierDue, tierToRun } from "../wasmDownload.ts";
import { openedProject, program } from "../workspace.ts";
import { type SavedDataSource, takeSavedDataFrom } from "./loads.ts";
import { receive } from "./messages.ts";
import { listen, send } from "./requests.ts";
import { breakpoints, mode, replay, syntaxError, view } from "./run.ts";
import { awaitWasm, noteEdit, run } from "./scheduling.ts";

/** Runs the project now and on Ctrl+Enter, and runs each edit of it when typing has paused. */
export function startPlayback(source?: SavedDataSource): void {
  listen(receive);
  takeSavedDataFrom(source);
  if (!tierToRun.value.hasCome.value) awaitWasm();
  tierDue.subscribe(downloadWasm);
  effect(() => {
    const hasPlayed = view.value && (mode.value !== "playing" || view.value.frame > 0);
    if (hasPlayed || syntaxError.value) isFirstRunOut.value = true;
  });
  effect(() => {
    program.value;
    untracked(noteEdit);
  });
  // Those of a file that is not on show would otherwise pass to the next project's of that name.
  effect(() => {
    openedProject.value;
    breakpoints.value = [];
  });
  effect(() => speaker.value?.setLive(mode.value === "playing" && !replay.value));
  effect(() => send({ kind: "breakpoints", breakpoints: breakpoints.value }));
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  });
  run();
}
