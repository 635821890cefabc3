import { Circle, CircleCheck, PencilRuler } from "lucide-preact";
import { notifyOfError } from "../state/notices.ts";
import { Button } from "../ui/Button.tsx";
import { course, courseParts, type Entry, takeFromCourse } from "./catalogue.ts";
import { loadProgress } from "./progress.ts";
import { closeSheet, Sheet } from "./Sheet.tsx";
import { dialog } from "./state.ts";
import { text } from "./strings.ts";

export function Course() {
  const passed = course.filter(({ id }) => loadProgress(id).passed);
  const makeExercise = () => {
    dialog.value = "exercise";
  };
  return (
    <Sheet title={text.lessons}>
      <div class="course">
        {courseParts.map(({ name, entries }) => (
          <section key={name}>
            <h3>{name}</h3>
            <ol>
              {entries.map((entry) => (
                <Row key={entry.id} entry={entry} isPassed={passed.includes(entry)} />
              ))}
            </ol>
          </section>
        ))}
      </div>
      <footer>
        <span class="aside spacer">{text.passedCount(passed.length, course.length)}</span>
        <Button label={text.exercise.make} icon={PencilRuler} onClick={makeExercise} />
      </footer>
    </Sheet>
  );
}

function Row({ entry, isPassed }: { entry: Entry; isPassed: boolean }) {
  function take() {
    closeSheet();
    try {
      takeFromCourse(entry.id);
    } catch (error) {
      notifyOfError(error);
    }
  }
  return (
    <li>
      <button type="button" onClick={take}>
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
