import { useComputed } from "@preact/signals";
import { ChevronsRight, Pause, Play, SkipBack, StepBack, StepForward } from "lucide-preact";
import type { Command } from "../../../generated/moonlens.js";
import { strings } from "../../core/base/strings.ts";
import { frontPane, showLookupTab } from "../../core/state/layout.ts";
import {
  command,
  enterFramework,
  mode,
  play,
  send,
  syntaxError,
  view,
} from "../../core/state/playback.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { text } from "./strings.ts";
import { Timeline } from "./Timeline.tsx";
import "./transport.css";

export function Transport() {
  const canStepBack = useComputed(() => view.value?.canStepBack ?? false).value;
  const disabled = syntaxError.value !== null;
  const isMoving = ["playing", "busy"].includes(mode.value);
  const go = (to: Command) => () => {
    frontPane.value = "lens";
    if (to === "next-lookup") showLookupTab();
    command(to);
  };

  return (
    <footer class="transport">
      <fieldset aria-label={text.label} disabled={disabled}>
        <Button
          label={isMoving ? text.pause : text.play}
          icon={isMoving ? Pause : Play}
          onClick={isMoving ? () => send({ kind: "pause" }) : play}
        />
        <IconButton label={text.restart} icon={SkipBack} onClick={go("restart")} />
        <Button
          label={text.stepBack}
          icon={StepBack}
          disabled={!canStepBack}
          onClick={go("step-back")}
        />
        <Button id="step" label={text.step} icon={StepForward} onClick={go("step")} />
        <Button label={text.nextLookup} icon={ChevronsRight} onClick={go("next-lookup")} />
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
      <Status />
    </footer>
  );
}

function Status() {
  return (
    <p class="status" data-mode={mode.value}>
      <span class="clipped" role="status">
        {text.modes[mode.value]}
      </span>
      {view.value && <span class="aside">{strings.frame(view.value.frame)}</span>}
    </p>
  );
}
