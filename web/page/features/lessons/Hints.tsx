import { Lightbulb } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Project } from "../../../generated/moonlens.js";
import { project } from "../../core/state/workspace.ts";
import { Button } from "../../core/ui/Button.tsx";
import { Markdown } from "./Markdown.tsx";
import { saveProgress, watchProgress } from "./progress.ts";
import { differencesOf, SolutionChanges } from "./SolutionChanges.tsx";
import type { Lesson } from "./state.ts";
import { text } from "./strings.ts";

/** The hints, one at a time, and after the last of them the solution. */
export function Hints({ lesson, hints }: { lesson: Lesson; hints: string[] }) {
  const [shownHere, setShownHere] = useState(0);
  const shown = Math.max(shownHere, watchProgress(lesson.id).hints ?? 0);
  const steps = hints.length + (lesson.solution ? 1 : 0);

  function showMore() {
    setShownHere(shown + 1);
    saveProgress(lesson.id, { hints: Math.min(shown + 1, hints.length) });
  }

  return (
    <div class="lesson-help" aria-live="polite">
      {hints.slice(0, shown).map((hint) => (
        <div key={hint} class="lesson-note">
          <Markdown source={hint} />
        </div>
      ))}
      {shown > hints.length && lesson.solution && <Solution solution={lesson.solution} />}
      {shown < steps && (
        <Button
          label={shown < hints.length ? text.hint : text.showSolution}
          icon={Lightbulb}
          look="quiet"
          onClick={showMore}
        />
      )}
    </div>
  );
}

/** What would turn the learner's files into the solution's. */
function Solution({ solution }: { solution: Project }) {
  const sides = { from: project.value, to: solution };
  const isSame = differencesOf(sides).length === 0;
  return (
    <figure class="solution" aria-label={text.solution}>
      <figcaption class="aside">{isSame ? text.sameAsSolution : text.solution}</figcaption>
      <SolutionChanges {...sides} />
    </figure>
  );
}
