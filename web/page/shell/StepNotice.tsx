import { useComputed } from "@preact/signals";
import { Info } from "lucide-preact";
import { mode, syntaxError, view } from "../core/state/playback/run.ts";

/** Why the last step arrived where it did. A step can be made from any pane, so all show it. */
export function StepNotice() {
  const notice = useComputed(
    () => mode.value === "paused" && !syntaxError.value && view.value?.notice,
  ).value;
  if (!notice) return null;
  return (
    <p class="step-notice">
      <Info size={14} aria-hidden />
      {notice}
    </p>
  );
}
