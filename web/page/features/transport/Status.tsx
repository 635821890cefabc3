import { strings } from "../../core/base/strings.ts";
import { wasmProgress } from "../../core/base/wasm.ts";
import { beginning, isAwaitingWasm, mode, replay, view } from "../../core/state/playback/run.ts";
import { downloadFailure } from "../../core/state/wasmDownload.ts";
import { StalledFunction } from "./StalledFunction.tsx";
import { text } from "./strings.ts";

/** What the run is doing, and its frame. An edit on its way shows its own in their place. */
export function Status() {
  const { frame = view.value?.frame, isStalled = false } = replay.value ?? {};
  const isLoading = isAwaitingWasm.value && !downloadFailure.value;
  const activity = isLoading ? "loading" : mode.value;
  const state = isStalled ? "busy" : replay.value ? "replaying" : activity;
  return (
    <p class="status" data-mode={state}>
      <span class="clipped" role="status">
        {text.modes[state]}
        {state === "busy" && <StalledFunction />}
      </span>
      {isLoading && <span class="aside">{`${Math.floor(100 * wasmProgress.value)}%`}</span>}
      {frame !== undefined && <span class="aside">{strings.frame(frame)}</span>}
    </p>
  );
}

/** Whether the run on show began afresh or kept the moment. It stands until the user moves on. */
export function Beginning() {
  const kind = beginning.value;
  const words = kind && text.beginnings[kind];
  return (
    <p class="beginning" data-kind={kind} aria-live="polite" title={words?.tip}>
      {replay.value ? (
        <progress
          aria-label={text.modes.replaying}
          value={replay.value.frame}
          max={replay.value.frames}
        />
      ) : (
        words?.label
      )}
    </p>
  );
}
