import { ArrowRight, Circle, CircleCheck, CircleX, ListChecks } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CheckResult, Marking, Project } from "../../../generated/moonlens.js";
import { notifyOfError } from "../../core/state/notices.ts";
import { project } from "../../core/state/workspace.ts";
import { Button } from "../../core/ui/Button.tsx";
import type { CourseLesson } from "./catalogue.ts";
import { mark } from "./checker.ts";
import { saveProgress } from "./progress.ts";
import { type Lesson, takeLesson } from "./state.ts";
import { text } from "./strings.ts";

type Marked = Marking & { of: Project };

export function Checks({ lesson, next }: { lesson: Lesson; next: CourseLesson | undefined }) {
  const [marking, setMarking] = useState<Marked | null>(null);
  const [isMarking, setIsMarking] = useState(false);

  async function check() {
    if (isMarking) return;
    setIsMarking(true);
    try {
      const of = project.value;
      const result = await mark(of, lesson.bundle);
      if (result.passed) saveProgress(lesson.id, { passed: true });
      setMarking({ ...result, of });
    } catch (error) {
      notifyOfError(error);
    }
    setIsMarking(false);
  }

  return (
    <>
      <ul class="checks" aria-label={text.checks}>
        {lesson.checks.map((title, at) => (
          <Row key={title} title={title} result={marking?.checks[at]} />
        ))}
      </ul>
      <p role="status">{isMarking ? text.checking : marking && verdictOf(marking, lesson)}</p>
      <div class="lesson-actions">
        <Button
          label={text.check}
          icon={ListChecks}
          look={marking?.passed ? undefined : "primary"}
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
  if (passed) return id?.startsWith("exercise.") ? text.handIn : text.allPass;
  return text.somePass(checks.filter((check) => check.passed).length, checks.length);
}

function Row({ title, result }: { title: string; result: CheckResult | undefined }) {
  const details = [
    [text.tried, result?.tried],
    [text.expected, result?.expected],
    [text.saw, result?.saw],
  ].filter(([, detail]) => detail);
  return (
    <li>
      {!result && <Circle size={16} aria-hidden />}
      {result?.passed && (
        <CircleCheck size={16} class="passed" role="img" aria-label={text.passed} />
      )}
      {result?.passed === false && (
        <CircleX size={16} class="failed" role="img" aria-label={text.failed} />
      )}
      <div>
        {title}
        {details.map(([name, detail]) => (
          <dl key={name}>
            <dt class="aside">{name}</dt>
            <dd>
              <pre>{detail}</pre>
            </dd>
          </dl>
        ))}
      </div>
    </li>
  );
}
