import { History, RotateCcw, X } from "lucide-preact";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { Checks } from "./Checks.tsx";
import { course } from "./catalogue.ts";
import { EarlierAnswers } from "./EarlierAnswers.tsx";
import { showExerciseDialog } from "./ExerciseDialog.tsx";
import { Help } from "./Help.tsx";
import { Markdown } from "./Markdown.tsx";
import { PassedNote } from "./PassedNote.tsx";
import { Prediction } from "./Prediction.tsx";
import { watchProgress } from "./progress.ts";
import { sectionsOf } from "./sections.ts";
import { type Lesson, leaveLesson, startOver } from "./state.ts";
import { text } from "./strings.ts";

export function LessonPane({ lesson }: { lesson: Lesson }) {
  const sections = sectionsOf(lesson.text);
  const index = course.findIndex((entry) => entry.id === lesson.id);
  return (
    <section class="pane lesson-pane" aria-label={text.lesson}>
      <div class="pane-bar">
        <span class="aside spacer">
          {index < 0 ? text.exercise.name : text.number(index + 1, course.length)}
        </span>
        {lesson.id === null && (
          <Button label={text.exercise.edit} look="quiet" onClick={showExerciseDialog} />
        )}
        <span>
          <EarlierButton id={lesson.id} />
          <IconButton
            label={text.startOver}
            icon={RotateCcw}
            data-once
            onClick={() => startOver(lesson)}
          />
          {lesson.id !== null && <IconButton label={text.leave} icon={X} onClick={leaveLesson} />}
        </span>
      </div>
      <div class="lesson-body">
        {sections.title && <h2>{sections.title}</h2>}
        <PassedNote id={lesson.id} />
        <Markdown source={sections.introduction} />
        {sections.question && <Prediction id={lesson.id} sections={sections} />}
        {sections.task && <h3>{text.task}</h3>}
        <Markdown source={sections.task} />
        <Checks lesson={lesson} next={index < 0 ? undefined : course[index + 1]} />
        <Help lesson={lesson} hints={sections.hints} />
      </div>
    </section>
  );
}

function EarlierButton({ id }: { id: string | null }) {
  if (watchProgress(id).earlier.length === 0) return null;
  return (
    <IconButton
      label={text.earlier.title}
      icon={History}
      onClick={() => showDialog(async () => EarlierAnswers)}
    />
  );
}
