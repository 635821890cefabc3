import { ArrowLeft, MousePointerClick } from "lucide-preact";
import type { Autosaver } from "../../../core/storage/autosaver.ts";
import { Button } from "../../../core/ui/Button.tsx";
import { showDialog } from "../../../core/ui/dialogs.tsx";
import { Checks } from "../Checks.tsx";
import type { Lesson } from "../state.ts";
import { showExerciseDialog } from "../teaching.ts";
import { ExampleDialog } from "./ExampleDialog.tsx";
import { text } from "./strings.ts";

const words = text.solving;

export function SolutionPane({ lesson, solving }: { lesson: Lesson; solving: Autosaver }) {
  const pick = () =>
    showDialog(async () => ({ onClose }) => (
      <ExampleDialog lesson={lesson} owner={solving} onClose={onClose} />
    ));
  return (
    <>
      <div class="pane-bar solving-bar">
        <Button label={words.back} icon={ArrowLeft} look="quiet" onClick={showExerciseDialog} />
      </div>
      <div class="lesson-body">
        <h2>{words.title}</h2>
        <p>{words.about}</p>
        <h3>{text.example.title}</h3>
        <p>{words.example}</p>
        <div class="lesson-actions">
          <Button label={words.pick} icon={MousePointerClick} look="primary" onClick={pick} />
        </div>
        {lesson.checks.length > 0 && (
          <>
            <h3>{text.parts.checks}</h3>
            <Checks lesson={lesson} />
          </>
        )}
      </div>
    </>
  );
}
