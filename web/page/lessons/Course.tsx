import { Circle, CircleCheck, PencilRuler } from "lucide-preact";
import { useRef } from "preact/hooks";
import { notifyOfError } from "../state/notices.ts";
import { Button } from "../ui/Button.tsx";
import { Panel } from "../ui/Panel.tsx";
import { course, courseParts, type Entry, takeFromCourse } from "./catalogue.ts";
import { loadProgress } from "./progress.ts";
import { dialog } from "./state.ts";
import { text } from "./strings.ts";

export function Course({ onClose }: { onClose: () => void }) {
  const panel = useRef<HTMLDialogElement>(null);
  const passed = course.filter(({ id }) => loadProgress(id).passed);
  const makeExercise = () => {
    dialog.value = "exercise";
  };

  function take({ id }: Entry) {
    panel.current?.close();
    try {
      takeFromCourse(id);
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
                  entry={entry}
                  isPassed={passed.includes(entry)}
                  onTake={() => take(entry)}
                />
              ))}
            </ol>
          </section>
        ))}
      </div>
      <footer>
        <span class="aside">{text.passedCount(passed.length, course.length)}</span>
        <Button label={text.exercise.make} icon={PencilRuler} onClick={makeExercise} />
      </footer>
    </Panel>
  );
}

function Row({ entry, isPassed, onTake }: { entry: Entry; isPassed: boolean; onTake: () => void }) {
  return (
    <li>
      <button type="button" onClick={onTake}>
        {isPassed ? (
          <CircleCheck size={16} class="passed" role="img" aria-label={text.passed} />
        ) : (
          <Circle size={16} aria-hidden />
        )}
        {entry.title}
      </button>
    </li>
  );
}
