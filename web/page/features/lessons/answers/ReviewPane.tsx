import {
  ArrowLeft,
  ChevronLeft,
  ChevronRight,
  ClipboardCheck,
  Pencil,
  ShieldCheck,
  TriangleAlert,
  X,
} from "lucide-preact";
import { decodeLink } from "../../../../generated/moonlens.js";
import { notifyOfError } from "../../../core/state/notices.ts";
import { Button, IconButton } from "../../../core/ui/Button.tsx";
import { Checks } from "../Checks.tsx";
import { showClassList } from "../classes/ClassList.tsx";
import { showClass } from "../classes/ClassPanel.tsx";
import { Markdown } from "../Markdown.tsx";
import { loadProgress } from "../progress.ts";
import { sectionsOf } from "../sections.ts";
import { type Lesson, leaveLesson, type Review, takeExercise } from "../state.ts";
import { Commenting, ReturnedComments } from "./Comments.tsx";
import { HandIn } from "./HandIn.tsx";
import { reviewEntry } from "./review.ts";
import { MAX_NAME_LENGTH } from "./sheet.ts";
import { text } from "./strings.ts";
import "./review.css";

type Props<Kind> = { lesson: Lesson; review: Review & { kind: Kind } };

export function ReviewPane({ lesson, review }: { lesson: Lesson; review: Review }) {
  return review.kind === "class" ? (
    <RowOfClass lesson={lesson} review={review} />
  ) : (
    <LinkedAnswer lesson={lesson} review={review} />
  );
}

function RowOfClass({ lesson, review: { classroom, entry } }: Props<"class">) {
  const order = classroom.order.value.filter(({ id }) => id === entry || classroom.markingOf(id));
  const index = order.findIndex(({ id }) => id === entry);
  const go = (step: number) => () => {
    const other = order[index + step];
    if (other) reviewEntry(classroom, other.id);
  };
  return (
    <>
      <div class="pane-bar review-bar">
        <Button
          label={text.toClass}
          icon={ArrowLeft}
          look="quiet"
          onClick={() => showClass(classroom)}
        />
        <span class="aside spacer">{text.place(index + 1, order.length)}</span>
        <span>
          <IconButton
            label={text.previous}
            icon={ChevronLeft}
            disabled={index <= 0}
            onClick={go(-1)}
          />
          <IconButton
            label={text.next}
            icon={ChevronRight}
            disabled={index === order.length - 1}
            onClick={go(1)}
          />
          <IconButton label={text.close} icon={X} onClick={lesson.goBack} />
        </span>
      </div>
      <Commenting classroom={classroom} entry={entry}>
        <input
          class="review-name"
          aria-label={text.student}
          placeholder={text.nameless}
          maxLength={MAX_NAME_LENGTH}
          value={classroom.find(entry)?.name}
          onInput={(event) => classroom.change(entry, { name: event.currentTarget.value })}
        />
        <Task lesson={lesson} />
        <Checks lesson={lesson} />
      </Commenting>
    </>
  );
}

function LinkedAnswer({ lesson, review: { sheet, link, isOwnCopy } }: Props<"link">) {
  const begun = loadProgress(sheet.exercise).exercise;
  const isReturned = sheet.feedback !== undefined && !isOwnCopy;

  function resume() {
    try {
      if (begun) takeExercise(decodeLink(begun.link));
    } catch (error) {
      notifyOfError(error);
    }
  }

  return (
    <>
      <div class="pane-bar">
        <span class="aside spacer">{sheet.feedback ? text.returned : text.answer}</span>
        <IconButton label={text.close} icon={X} onClick={leaveLesson} />
      </div>
      <div class="lesson-body">
        <h2>{sheet.name.slice(0, MAX_NAME_LENGTH) || text.nameless}</h2>
        <Task lesson={lesson} isOpen={!sheet.feedback} />
        {sheet.feedback && <ReturnedComments feedback={sheet.feedback} />}
        <p class="review-source" data-calm={isOwnCopy || isReturned}>
          {isOwnCopy ? (
            <ShieldCheck size={16} aria-hidden />
          ) : (
            <TriangleAlert size={16} aria-hidden />
          )}
          {isOwnCopy ? text.ownChecks : text.linkedChecks}
        </p>
        <Checks lesson={lesson} />
        <div class="lesson-actions">
          {begun && <Button label={text.resume} icon={Pencil} onClick={resume} />}
          {!sheet.feedback && (
            <Button
              label={text.addToClass}
              icon={ClipboardCheck}
              onClick={() => showClassList(link)}
            />
          )}
        </div>
        {isReturned && !begun && <HandIn lesson={lesson} />}
      </div>
    </>
  );
}

function Task({ lesson, isOpen }: { lesson: Lesson; isOpen?: boolean }) {
  const { title, introduction, task } = sectionsOf(lesson.text);
  return (
    <details class="review-task" open={isOpen}>
      <summary>{title || text.task}</summary>
      <Markdown source={`${introduction}\n\n${task}`} />
    </details>
  );
}
