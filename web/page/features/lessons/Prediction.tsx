import { Check, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { openedProject, project } from "../../core/state/workspace.ts";
import { Button } from "../../core/ui/Button.tsx";
import { Markdown } from "./Markdown.tsx";
import { saveProgress, watchProgress } from "./progress.ts";
import type { Sections } from "./sections.ts";
import { text } from "./strings.ts";

export function Prediction({ id, sections }: { id: string | null; sections: Sections }) {
  const { question, choices, answer } = sections;
  // The choice holds even where progress is not kept.
  const [chosenHere, setChosenHere] = useState<number>();
  const chosen = watchProgress(id).prediction ?? chosenHere;
  const isSettled = chosen !== undefined;
  const isPending = !isSettled && project.value === openedProject.value;

  function choose(prediction: number) {
    if (isSettled) return;
    setChosenHere(prediction);
    saveProgress(id, { prediction });
  }

  return (
    <>
      <h3>{text.predict}</h3>
      <Markdown source={question} />
      <div class="choices" data-pending={isPending}>
        {choices.map((choice, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={at === chosen}
            aria-disabled={isSettled}
            data-right={isSettled && choice.isRight}
            onClick={() => choose(at)}
          >
            <Markdown source={choice.text} inline />
            {isSettled && choice.isRight && <Check size={16} aria-hidden />}
            {at === chosen && !choice.isRight && <X size={16} aria-hidden />}
          </button>
        ))}
        {choices.length === 0 && !isSettled && (
          <Button label={text.reveal} onClick={() => choose(0)} />
        )}
      </div>
      <div aria-live="polite">
        {isPending && <p class="aside">{text.veiled}</p>}
        {isSettled && (
          <div class="lesson-note">
            {choices[chosen] && <b>{choices[chosen].isRight ? text.right : text.notQuite}</b>}
            <Markdown source={answer} />
          </div>
        )}
      </div>
    </>
  );
}
