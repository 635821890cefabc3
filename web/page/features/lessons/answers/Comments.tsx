import { useSignalEffect } from "@preact/signals";
import { MessageSquarePlus, Reply, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Feedback, LineComment } from "../../../../generated/moonlens.js";
import { startOfLine } from "../../../../text.ts";
import { cursorLine } from "../../../core/state/cursor.ts";
import { frontPane } from "../../../core/state/layout.ts";
import { reveal } from "../../../core/state/playback/reveal.ts";
import {
  bytesOf,
  offerLastingUndo,
  openedProject,
  project,
} from "../../../core/state/workspace.ts";
import { Button, IconButton } from "../../../core/ui/Button.tsx";
import type { Classroom } from "../classes/classroom.ts";
import { isOn, NO_FEEDBACK } from "../classes/format.ts";
import { returnedLink } from "../classes/results.ts";
import { copied, type Made, MadeLink } from "../MadeLink.tsx";
import { useAttempt } from "../useAttempt.ts";
import { followLine, type Line, showInEditor, sourceOf } from "./margin.ts";
import { text } from "./strings.ts";

const words = text.comments;

/** What the teacher wrote, as the student reads it. */
export function ReturnedComments({ feedback: { note, comments } }: { feedback: Feedback }) {
  useEffect(() => showInEditor(openedProject.value, comments), []);
  return (
    <>
      <h3>{words.fromTeacher}</h3>
      {note && <p class="lesson-note comment-text">{note}</p>}
      {!note && comments.length === 0 && <p class="aside">{words.none}</p>}
      <ul class="comments">
        {comments.map((comment, at) => (
          <li key={at}>
            <CommentPlace {...comment} />
            <p class="comment-text">{comment.text}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

type Props = { classroom: Classroom; entry: number; children: ComponentChildren };

/** The teacher's comments on one answer, under `children`. They are saved with the class as they are typed. */
export function Commenting({ classroom, entry, children }: Props) {
  const row = classroom.find(entry);
  const feedback = row?.feedback ?? NO_FEEDBACK;
  const { note, comments } = feedback;
  const [made, setMade] = useState<Made & { of: typeof row }>();
  const [focused, setFocused] = useState<Line>();
  const pointedAt = useLastLine();
  const [fault, attempt] = useAttempt();
  const heading = useRef<HTMLHeadingElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const write = (change: Partial<Feedback>) =>
    classroom.change(entry, { feedback: { ...feedback, ...change } });

  useEffect(() => showInEditor(openedProject.value, comments), [comments]);
  useLayoutEffect(() => {
    const index = comments.findIndex((comment) => focused && isOn(comment, focused));
    list.current?.querySelectorAll("textarea")[index]?.focus();
  }, [focused]);

  const line = pointedAt ?? classroom.lineOfMistake(entry);
  function add(where: Line) {
    classroom.addComment(entry, { ...where, text: "" });
    setFocused({ ...where });
  }

  const edit = (edited: LineComment, text: string) =>
    write({ comments: comments.map((it) => (it === edited ? { ...it, text } : it)) });
  function remove(removed: LineComment) {
    write({ comments: comments.filter((it) => it !== removed) });
    // The button is about to go, and would take the focus with it.
    heading.current?.focus();
    if (!removed.text.trim()) return;
    offerLastingUndo(words.removed(removed), () => classroom.addComment(entry, removed));
  }
  const giveBack = async () =>
    setMade({ ...(await copied(returnedLink(classroom, entry))), of: row });

  return (
    <>
      <div class="lesson-body">
        {children}
        <div class="commenting">
          <h3 ref={heading} tabIndex={-1}>
            {words.title}
          </h3>
          <ul class="comments" ref={list}>
            {comments.map((comment) => (
              <li key={`${comment.file}:${comment.line}`}>
                <CommentPlace {...comment} />
                <IconButton
                  label={words.remove(comment)}
                  icon={Trash2}
                  data-once
                  onClick={() => remove(comment)}
                />
                <textarea
                  rows={2}
                  aria-label={words.on(comment)}
                  value={comment.text}
                  onInput={(event) => edit(comment, event.currentTarget.value)}
                />
              </li>
            ))}
          </ul>
          <label>
            {words.note}
            <textarea
              rows={2}
              value={note}
              onInput={(event) => write({ note: event.currentTarget.value })}
            />
          </label>
          <Button
            label={words.giveBack}
            icon={Reply}
            look="primary"
            onClick={() => attempt(giveBack)}
          />
          {fault && <p role="alert">{fault}</p>}
          {made && made.of === row && <MadeLink label={words.link} made={made} />}
        </div>
      </div>
      <div class="commenting-bar">
        {line ? (
          <Button label={words.on(line)} icon={MessageSquarePlus} onClick={() => add(line)} />
        ) : (
          <p class="aside">{words.how}</p>
        )}
      </div>
    </>
  );
}

/** The line of the answer, as it was handed in, that the cursor was on last. */
function useLastLine(): Line | undefined {
  const [last, setLast] = useState<Line>();
  useSignalEffect(() => {
    const [at, answer] = [cursorLine.value, openedProject.peek()];
    if (!at || !bytesOf(answer, at.file)) return;
    const { file } = at;
    const line = followLine(sourceOf(project.peek(), file), sourceOf(answer, file), at.line);
    setLast({ file, line });
  });
  return last;
}

function CommentPlace({ file, line }: Line) {
  function go() {
    const now = sourceOf(project.value, file);
    const found = followLine(sourceOf(openedProject.value, file), now, line);
    const from = startOfLine(now, found);
    reveal({ file, line: found, from, to: from, framework: false }, true);
    frontPane.value = "code";
  }
  return (
    <button type="button" class="comment-place clipped" onClick={go}>{`${file}:${line}`}</button>
  );
}
