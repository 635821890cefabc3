import { History, PencilRuler, RotateCcw, X } from "lucide-preact";
import { hasWasm } from "../../core/base/wasm.ts";
import { notifyOfError } from "../../core/state/notices.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { lazy } from "../../core/ui/lazy.tsx";
import { HandIn } from "./answers/HandIn.tsx";
import { Checks } from "./Checks.tsx";
import { course } from "./catalogue.ts";
import { EarlierAnswers } from "./EarlierAnswers.tsx";
import { Hints } from "./Hints.tsx";
import { Markdown, Starter } from "./Markdown.tsx";
import { PassedNote } from "./PassedNote.tsx";
import { Prediction } from "./Prediction.tsx";
import { watchProgress } from "./progress.ts";
import { sectionsOf } from "./sections.ts";
import { isExerciseId, type Lesson, leaveLesson, startOver } from "./state.ts";
import { text } from "./strings.ts";
import { editExercise, showExerciseDialog } from "./teaching.ts";

const ReviewPane = lazy(async () => (await import("./answers/ReviewPane.tsx")).ReviewPane);
const SolutionPane = lazy(async () => (await import("./authoring/SolutionPane.tsx")).SolutionPane);

export function LessonPane({ lesson }: { lesson: Lesson }) {
  const { review, solving } = lesson;
  return (
    <Starter.Provider value={lesson.starter}>
      <section class="pane lesson-pane" aria-label={text.lesson}>
        {review && <ReviewPane lesson={lesson} review={review} />}
        {solving && <SolutionPane lesson={lesson} solving={solving} />}
        {!review && !solving && <StudentPane lesson={lesson} />}
      </section>
    </Starter.Provider>
  );
}

function StudentPane({ lesson }: { lesson: Lesson }) {
  const sections = sectionsOf(lesson.text);
  const index = course.findIndex((entry) => entry.id === lesson.id);
  const isExercise = isExerciseId(lesson.id);
  return (
    <>
      <div class="pane-bar">
        <span class="aside spacer">
          {index < 0 ? text.exercise.name : text.number(index + 1, course.length)}
        </span>
        {lesson.id === null && (
          <Button label={text.exercise.back} look="quiet" onClick={showExerciseDialog} />
        )}
        <span>
          {isExercise && (
            <IconButton
              label={text.exercise.edit}
              icon={PencilRuler}
              disabled={!hasWasm.value}
              data-once
              onClick={() => editExercise(lesson.bundle).catch(notifyOfError)}
            />
          )}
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
        <Hints lesson={lesson} hints={sections.hints} />
        {isExercise && <HandIn lesson={lesson} />}
      </div>
    </>
  );
}

function EarlierButton({ id }: { id: string | null }) {
  if (watchProgress(id).earlier.length === 0) return null;
  return (
    <IconButton
      label={text.earlier.title}
      icon={History}
      disabled={!hasWasm.value}
      onClick={() => showDialog(async () => EarlierAnswers)}
    />
  );
}
