import { useComputed } from "@preact/signals";
import { ChartNoAxesGantt, Table } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { FrameCosts } from "../../../generated/moonlens.js";
import { number } from "../../core/base/numbers.ts";
import { isPlaying } from "../../core/state/modes.ts";
import { command } from "../../core/state/playback/controls.ts";
import { view } from "../../core/state/playback/run.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { Charts } from "./Charts.tsx";
import { FlameGraph } from "./FlameGraph.tsx";
import { FunctionTable } from "./FunctionTable.tsx";
import {
  type Frames,
  useFrameCosts,
  useProfile,
  useRestingFuel,
  useShownRun,
} from "./measurements.ts";
import { text } from "./strings.ts";
import "./profile.css";

/** Which frames to measure. Choosing anew measures anew. */
type Choice = { kind: "run" | "frame" } | ({ kind: "range" } & Frames);

/** Each frame's cost and, for the frames that are chosen, the cost by function. */
export function ProfilePane() {
  const [choice, setChoice] = useState<Choice>({ kind: "run" });
  const [display, setDisplay] = useState<"table" | "flames">("table");
  const [stoppedAt, setStoppedAt] = useState<Frames>();
  const frames = useChosenFrames(choice);
  const isStopped = stoppedAt === frames;
  const survey = useFrameCosts(frames, isStopped);
  const measured = useProfile(frames, isStopped);
  const isMeasuring = !isStopped && (measured?.isDone === false || survey?.isDone === false);
  const costliest = costliestOf(survey?.columns.slice(1) ?? []);

  function goTo(frame: number) {
    setChoice({ kind: "frame" });
    command({ frame });
  }

  return (
    <section class="profile-pane" aria-label={text.label}>
      <div class="lens-strip">
        {(["run", "frame"] as const).map((kind) => (
          <Button
            key={kind}
            label={text[kind]}
            look="quiet"
            aria-pressed={choice.kind === kind}
            onClick={() => setChoice({ kind })}
          />
        ))}
        <Button
          label={text.costliest}
          tip={text.costliestTip}
          look="quiet"
          disabled={costliest === undefined}
          onClick={() => goTo(costliest ?? 0)}
        />
        <FrameFields frames={frames} onChoose={(range) => setChoice({ kind: "range", ...range })} />
        <span class="spacer" />
        <span class="profile-displays">
          {(["table", "flames"] as const).map((name) => (
            <IconButton
              key={name}
              label={text[name]}
              icon={name === "table" ? Table : ChartNoAxesGantt}
              aria-pressed={display === name}
              onClick={() => setDisplay(name)}
            />
          ))}
        </span>
      </div>
      <div class="profile-body">
        <Charts
          survey={survey}
          chosen={frames}
          onGoTo={goTo}
          onChoose={(range) => setChoice({ kind: "range", ...range })}
        />
        <p class="profile-summary">
          <span role="status" title={text.fuelTip}>
            {isMeasuring || !measured
              ? text.measuring
              : text.used(
                  text.frames(measured.frames.first, measured.frames.last),
                  number(measured.profile.fuel),
                )}
            {isStopped && <span class="aside"> {text.stopped}</span>}
          </span>
          {isMeasuring && <progress aria-label={text.measuring} value={measured?.progress} />}
          {isMeasuring && (
            <Button label={text.stop} look="quiet" onClick={() => setStoppedAt(frames)} />
          )}
          {isPlaying.value && !isMeasuring && choice.kind !== "range" && (
            <span class="aside">{text.playing}</span>
          )}
        </p>
        {measured &&
          (display === "table" ? (
            <FunctionTable profile={measured.profile} />
          ) : (
            <FlameGraph profile={measured.profile} />
          ))}
      </div>
    </section>
  );
}

/** They follow the run while it is paused. During play they hold still, so that they can be read. */
function useChosenFrames(choice: Choice): Frames {
  const frame = useComputed(() => view.value?.frame ?? 0).value;
  const lastFrame = useComputed(() => view.value?.lastFrame ?? 0).value;
  const followed = { run: lastFrame, frame, range: 0 }[choice.kind];
  // A step in the last frame may add to it.
  const [fuel, run] = [useRestingFuel(), useShownRun()];
  const extent = frame === lastFrame && choice.kind !== "range" && fuel;
  return useMemo(() => {
    if (choice.kind === "range") return { first: choice.first, last: choice.last };
    return { first: choice.kind === "run" ? 0 : frame, last: followed };
  }, [choice, run, isPlaying.value || followed, extent]);
}

function costliestOf(columns: FrameCosts[]): number | undefined {
  return columns.toSorted((one, other) => other.fuel - one.fuel)[0]?.costliest;
}

function FrameFields({ frames, onChoose }: { frames: Frames; onChoose: (frames: Frames) => void }) {
  function change(end: keyof Frames, field: HTMLInputElement) {
    const typed = Math.round(field.valueAsNumber || 0);
    const frame = Math.min(Math.max(typed, 0), view.value?.lastFrame ?? 0);
    field.value = `${frame}`;
    const [first, last] = [Math.min(frames.first, frame), Math.max(frames.last, frame)];
    onChoose({ first, last, [end]: frame });
  }
  // A field that is being typed in is left alone, however often the pane is drawn.
  const field = (end: keyof Frames) => (
    <input
      type="number"
      min={0}
      aria-label={text[end]}
      title={text[end]}
      ref={(element) => {
        if (element && element !== document.activeElement) element.value = `${frames[end]}`;
      }}
      onChange={(event) => change(end, event.currentTarget)}
    />
  );
  return (
    <span class="profile-frames">
      {field("first")}–{field("last")}
    </span>
  );
}
