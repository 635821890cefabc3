import { Lightbulb } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Project } from "../../../generated/moonlens.js";
import { bytesOf, isScript, project } from "../../core/state/workspace.ts";
import { Button } from "../../core/ui/Button.tsx";
import { Difference, hunksBetween } from "../../core/ui/Difference.tsx";
import { Markdown } from "./Markdown.tsx";
import { saveProgress, watchProgress } from "./progress.ts";
import type { Lesson } from "./state.ts";
import { text } from "./strings.ts";

/** The hints, one at a time, and after the last of them the solution. */
export function Help({ lesson, hints }: { lesson: Lesson; hints: string[] }) {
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
  const scripts = solution.files.filter(({ path }) => isScript(path));
  const changes = scripts.flatMap(({ path, bytes }) => {
    const [own, wanted] = [sourceOf(bytesOf(project.value, path)), sourceOf(bytes)];
    const whole = { oldStart: 1, lines: wanted.split("\n").map((line) => `+${line}`) };
    const hunks = hunksBetween(own, wanted) ?? [whole];
    return hunks.map(({ oldStart, lines }) => ({ place: `${path}:${oldStart}`, lines }));
  });
  return (
    <figure class="solution" aria-label={text.solution}>
      <figcaption class="aside">{changes.length ? text.solution : text.sameAsSolution}</figcaption>
      {changes.map(({ place, lines }) => (
        <Difference key={place} caption={place} lines={lines} />
      ))}
    </figure>
  );
}

function sourceOf(bytes: Uint8Array | undefined): string {
  return `${new TextDecoder().decode(bytes).replaceAll("\r\n", "\n").trimEnd()}\n`;
}
