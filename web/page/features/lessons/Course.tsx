import { Circle, CircleCheck } from "lucide-preact";
import { useRef } from "preact/hooks";
import { decodeLink } from "../../../generated/moonlens.js";
import { notifyOfError } from "../../core/state/notices.ts";
import { Panel } from "../../core/ui/Panel.tsx";
import { course, courseParts } from "./catalogue.ts";
import { editedExercises, loadProgress } from "./progress.ts";
import { takeExercise, takeLesson } from "./state.ts";
import { text } from "./strings.ts";
import { TeacherButtons } from "./TeacherButtons.tsx";

export function Course({ onClose }: { onClose: () => void }) {
  const panel = useRef<HTMLDialogElement>(null);
  const passed = course.filter(({ id }) => loadProgress(id).passed);
  const exercises = editedExercises();

  function take(open: () => void) {
    panel.current?.close();
    try {
      open();
    } catch (error) {
      notifyOfError(error);
    }
  }

  return (
    <Panel title={text.lessons} class="sheet" dialog={panel} onClose={onClose}>
      <div class="panel-body course">
        {courseParts.map(({ name, entries }) => (
          <section key={name}>
            <h3>{name}</h3>
            <ol>
              {entries.map((entry) => (
                <Row
                  key={entry.id}
                  title={entry.title}
                  isPassed={passed.includes(entry)}
                  onTake={() => take(() => takeLesson(entry.id, entry.bundle))}
                />
              ))}
            </ol>
          </section>
        ))}
        {exercises.length > 0 && (
          <section>
            <h3>{text.yourExercises}</h3>
            <ol>
              {exercises.map(({ title, link, isPassed }) => (
                <Row
                  key={link}
                  title={title}
                  isPassed={isPassed}
                  onTake={() => take(() => takeExercise(decodeLink(link)))}
                />
              ))}
            </ol>
          </section>
        )}
      </div>
      <footer>
        <span class="aside">{text.passedCount(passed.length, course.length)}</span>
        <TeacherButtons />
      </footer>
    </Panel>
  );
}

function Row({
  title,
  isPassed,
  onTake,
}: {
  title: string;
  isPassed: boolean;
  onTake: () => void;
}) {
  return (
    <li>
      <button type="button" onClick={onTake}>
        {isPassed ? (
          <CircleCheck size={16} class="passed" role="img" aria-label={text.passed} />
        ) : (
          <Circle size={16} aria-hidden />
        )}
        {title}
      </button>
    </li>
  );
}
