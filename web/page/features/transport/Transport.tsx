import { computed, useComputed } from "@preact/signals";
import {
  ChevronsRight,
  Pause,
  Play,
  RotateCcw,
  SkipBack,
  StepBack,
  StepForward,
} from "lucide-preact";
import type { Command } from "../../../generated/moonlens.js";
import { frontPane, showLookupTab } from "../../core/state/layout.ts";
import { command, pause, play } from "../../core/state/playback/controls.ts";
import {
  canvas,
  enterFramework,
  isAwaitingWasm,
  mode,
  replay,
  syntaxError,
  view,
} from "../../core/state/playback/run.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { Beginning, Status } from "./Status.tsx";
import { text } from "./strings.ts";
import { Timeline } from "./Timeline.tsx";
import "./transport.css";

/** Whether Pause has anything to stop: play, a long search, or a long replay. */
const isMoving = computed(
  () => replay.value !== null || ["playing", "busy", "seeking"].includes(mode.value),
);

/**
 * The one button that stands out. A program runs by itself, so the next thing to do is to look into
 * it, and then to step on. Where the run is stuck or stands still, it is Pause or Play.
 */
const mainAction = computed(() => {
  if (!canvas.value || syntaxError.value) return undefined;
  if (replay.value?.isStalled || mode.value === "busy" || mode.value === "seeking") return "play";
  if (mode.value === "paused") return view.value?.place ? "step" : "play";
  return "next-lookup";
});

/** Every control of the run. An embed has a Run button of its own, so it asks for none. */
export function Transport({ offersRun = false }: { offersRun?: boolean }) {
  const canStepBack = useComputed(() => view.value?.canStepBack ?? false).value;
  const disabled = isAwaitingWasm.value || syntaxError.value !== null;
  const lookOf = (action: typeof mainAction.value) =>
    action === mainAction.value ? ({ look: "primary" } as const) : {};
  const go = (to: Command) => () => {
    frontPane.value = "lens";
    if (to === "next-lookup") showLookupTab();
    command(to);
  };

  return (
    <footer class="transport">
      <fieldset aria-label={text.label}>
        {offersRun && (
          <Button label={text.run} icon={RotateCcw} look="quiet" tip={text.runTip} onClick={run} />
        )}
        <Button
          id="play"
          label={isMoving.value ? text.pause : text.play}
          icon={isMoving.value ? Pause : Play}
          disabled={disabled}
          onClick={isMoving.value ? pause : play}
          {...lookOf("play")}
        />
        <IconButton
          label={text.restart}
          icon={SkipBack}
          disabled={disabled}
          onClick={go("restart")}
        />
        <Button
          label={text.stepBack}
          icon={StepBack}
          disabled={disabled || !canStepBack}
          onClick={go("step-back")}
        />
        <Button
          id="step"
          label={text.step}
          icon={StepForward}
          disabled={disabled}
          onClick={go("step")}
          {...lookOf("step")}
        />
        <Button
          label={text.nextLookup}
          icon={ChevronsRight}
          disabled={disabled}
          onClick={go("next-lookup")}
          {...lookOf("next-lookup")}
        />
      </fieldset>
      <label>
        <input
          type="checkbox"
          checked={enterFramework.value}
          onChange={(event) => {
            enterFramework.value = event.currentTarget.checked;
          }}
        />
        {text.enterFramework}
      </label>
      <Timeline />
      <Beginning />
      <Status />
    </footer>
  );
}
