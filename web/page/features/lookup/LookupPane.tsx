import { useComputed } from "@preact/signals";
import { StepForward } from "lucide-preact";
import type { Sample, View } from "../../../generated/moonlens.js";
import { isStepping } from "../../core/state/modes.ts";
import { command } from "../../core/state/playback/controls.ts";
import { syntaxError, view } from "../../core/state/playback/run.ts";
import { asked } from "../../core/state/question.ts";
import { Button } from "../../core/ui/Button.tsx";
import { followListKeys } from "../../core/ui/keys.ts";
import { CallBinding } from "./CallBinding.tsx";
import { AnswerHeading, SampleHeading, StepHeading } from "./Heading.tsx";
import { Invitation } from "./Invitation.tsx";
import { Route } from "./Route.tsx";
import { Statement } from "./Statement.tsx";
import { useSample } from "./sample.ts";
import { text } from "./strings.ts";
import "./lookup.css";

/** Until the user steps or asks, it shows a lookup from the run. */
export function LookupPane() {
  const step = useComputed(() =>
    isStepping.value && !syntaxError.value ? view.value : null,
  ).value;
  const answer = asked.value?.answer;
  const sample = useSample(!step && !answer && !syntaxError.value);

  return (
    <section aria-label={text.label}>
      {asked.value ? (
        <AnswerHeading {...asked.value} />
      ) : (
        step?.place && <StepHeading step={step} />
      )}
      {sample && <SampleHeading sample={sample} />}
      <div class="lookup-body" ref={followListKeys}>
        {answer?.lookup && <Route lookup={answer.lookup} isLive={false} label={text.hops} />}
        {!answer && step && <Step step={step} />}
        {!answer &&
          !step &&
          (sample ? <SampleRoute {...sample} /> : <Invitation isStepping={false} />)}
      </div>
    </section>
  );
}

function Step({ step: { lookup, call, place } }: { step: View }) {
  if (lookup) return <Route lookup={lookup} isLive label={text.hops} />;
  if (call) return <CallBinding call={call} />;
  return place ? <Statement /> : <Invitation isStepping />;
}

function SampleRoute({ lookup, moment }: Sample) {
  function stepThrough() {
    // The button is about to go, so the keyboard moves to the one that takes the next step.
    document.getElementById("step")?.focus();
    command({ moment });
  }
  return (
    <Route lookup={lookup} isLive={false} label={text.sample}>
      <Button label={text.stepThrough} icon={StepForward} onClick={stepThrough} />
    </Route>
  );
}
