import { ArrowRight, ListChecks, ScanSearch } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Marking, Project } from "../../../generated/moonlens.js";
import { language } from "../../core/base/language.ts";
import { hasWasm } from "../../core/base/wasm.ts";
import { notifyOfError } from "../../core/state/notices.ts";
import { project } from "../../core/state/workspace.ts";
import { Button } from "../../core/ui/Button.tsx";
import { CheckRow } from "./CheckRow.tsx";
import type { CourseLesson } from "./catalogue.ts";
import { work } from "./checker.ts";
import { runningCheck, showRun } from "./checkRuns.ts";
import { saveProgress } from "./progress.ts";
import { isExerciseId, type Lesson, takeLesson } from "./state.ts";
import { text } from "./strings.ts";

type Marked = Marking & { of: Project };

export function Checks({ lesson, next }: { lesson: Lesson; next?: CourseLesson }) {
  const [marking, setMarking] = useState<Marked | null>(null);
  const [isMarking, setIsMarking] = useState(false);

  async function check() {
    if (isMarking) return;
    setIsMarking(true);
    try {
      const of = project.value;
      const result = await work("markSolution", of, lesson.bundle, language);
      if (result.passed) saveProgress(lesson.id, { passed: true });
      setMarking({ ...result, of });
    } catch (error) {
      notifyOfError(error);
    }
    setIsMarking(false);
  }

  // Someone else's answer opens with its results.
  useEffect(() => void (lesson.review && check()), []);

  return (
    <>
      <ul class="checks" aria-label={text.checks}>
        {lesson.checks.map((title, at) => (
          <CheckRow key={at} title={title} result={marking?.checks[at]}>
            {marking?.checks[at]?.passed === false && (
              <Button
                label={text.showRun}
                icon={ScanSearch}
                look="quiet"
                onClick={() => showRun(lesson, at).catch(notifyOfError)}
              />
            )}
            <p class="aside" aria-live="polite">
              {runningCheck.value === title && text.runShown}
            </p>
          </CheckRow>
        ))}
      </ul>
      <p role="status">{isMarking ? text.checking : marking && verdictOf(marking, lesson)}</p>
      <div class="lesson-actions">
        <Button
          label={text.check}
          icon={ListChecks}
          disabled={!hasWasm.value}
          look={marking?.passed || lesson.review || lesson.solving ? undefined : "primary"}
          onClick={check}
        />
        {marking?.passed && next && (
          <Button
            label={text.next}
            icon={ArrowRight}
            look="primary"
            onClick={() => takeLesson(next.id, next.bundle)}
          />
        )}
      </div>
    </>
  );
}

function verdictOf({ passed, checks, of }: Marked, { id }: Lesson): string {
  if (of !== project.value) return text.outdated;
  if (passed) return isExerciseId(id) ? text.handIn : text.allPass;
  return text.somePass(checks.filter((check) => check.passed).length, checks.length);
}
