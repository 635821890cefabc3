import { useState } from "preact/hooks";
import type { OriginStep } from "../../../generated/moonlens.js";
import { command } from "../../core/state/playback/controls.ts";
import { view } from "../../core/state/playback/run.ts";
import { followListKeys } from "../../core/ui/keys.ts";
import { SentenceLink } from "./Sentence.tsx";
import { text } from "./strings.ts";

/** The steps from a value's use back to its source. A run of steps in library code is one row. */
export function Chain({ steps, isWhole }: { steps: OriginStep[]; isWhole: boolean }) {
  const [chosen, choose] = useState<number>();
  const [opened, setOpened] = useState<number[]>([]);
  // Several steps can share a moment, so the moment alone does not say which one is on show.
  const isAt = (index: number) =>
    index === chosen && view.value?.moment.fuel === steps[index]?.moment.fuel;

  return (
    <ol ref={followListKeys} data-whole={isWhole}>
      {runsOf(steps).flatMap(({ first, run }) => {
        const rows = run.map((step, at) => (
          <Step
            key={first + at}
            step={step}
            isCurrent={isAt(first + at)}
            onChoose={() => choose(first + at)}
          />
        ));
        if (!run[0]?.isFolded) return rows;
        const isOpen = opened.includes(first);
        const toggle = () =>
          setOpened(isOpen ? opened.filter((other) => other !== first) : [...opened, first]);
        const fold = (
          <li key={`fold ${first}`} data-folded>
            <button type="button" class="origin-fold" aria-expanded={isOpen} onClick={toggle}>
              {text.folded(run.length)}
            </button>
          </li>
        );
        return isOpen ? [fold, ...rows] : [fold];
      })}
    </ol>
  );
}

/** Splits the steps wherever they enter or leave library code. */
function runsOf(steps: OriginStep[]): { first: number; run: OriginStep[] }[] {
  const starts = [...steps.keys()].filter((at) => steps[at]?.isFolded !== steps[at - 1]?.isFolded);
  return starts.map((first, at) => ({ first, run: steps.slice(first, starts[at + 1]) }));
}

type StepProps = { step: OriginStep; isCurrent: boolean; onChoose: () => void };

function Step({ step, isCurrent, onChoose }: StepProps) {
  const { moment } = step;
  function go() {
    onChoose();
    command(step.looksAhead ? { statement: moment } : { moment }, step.isFolded);
  }
  return (
    <li data-folded={step.isFolded || undefined}>
      <SentenceLink step={step} isCurrent={isCurrent} onPress={go} />
    </li>
  );
}
