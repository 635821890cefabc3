import { Download, FileSpreadsheet, PencilRuler, Reply } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Project } from "../../../../generated/moonlens.js";
import { download } from "../../../core/base/download.ts";
import { strings } from "../../../core/base/strings.ts";
import { holdStill } from "../../../core/state/modes.ts";
import type { Autosaver } from "../../../core/storage/autosaver.ts";
import { explain } from "../../../core/storage/failure.ts";
import { text as storageText } from "../../../core/storage/strings.ts";
import { Button } from "../../../core/ui/Button.tsx";
import { showDialog } from "../../../core/ui/dialogs.tsx";
import { Panel } from "../../../core/ui/Panel.tsx";
import { reviewEntry } from "../answers/review.ts";
import { ExerciseChoice } from "../authoring/ExerciseChoice.tsx";
import { saveZip } from "../authoring/exercises.ts";
import { lesson } from "../state.ts";
import { useAttempt } from "../useAttempt.ts";
import { useCloseOnLink } from "../useCloseOnLink.ts";
import { ClassTable } from "./ClassTable.tsx";
import type { Classroom } from "./classroom.ts";
import { collectText, type Haul } from "./collecting.ts";
import type { Entry } from "./format.ts";
import { Intake } from "./Intake.tsx";
import { classroomOf } from "./library.ts";
import { csvOf, hasFeedback, returnedLinks } from "./results.ts";
import { text } from "./strings.ts";
import "./classes.css";

type Props = { classroom: Classroom; pasted: string | undefined; onClose: () => void };

/** What has just been done to the class. */
type Report = { text: string; undo?: () => void };

/** `pasted` is taken in as the class opens. */
export function showClass(classroom: Classroom, pasted?: string): void {
  // Nobody sees the stage behind the table, and marking needs the processor.
  holdStill();
  classroom.markAll();
  showDialog(async () => ({ onClose }) => (
    <ClassPanel classroom={classroom} pasted={pasted} onClose={onClose} />
  ));
}

export function showStoredClass(saver: Autosaver): void {
  showClass(classroomOf(saver));
}

function ClassPanel({ classroom, pasted, onClose }: Props) {
  const panel = useRef<HTMLDialogElement>(null);
  useCloseOnLink(panel);
  const [report, setReport] = useState<Report>();
  const [isChoosing, setChoosing] = useState(false);
  const [fault, attempt] = useAttempt();
  const name = classroom.saver.name.value;
  const entries = classroom.entries.value;
  const done = [...classroom.outcomes.value.values()].filter(Boolean).length;
  const passed = entries.filter(({ id }) => classroom.markingOf(id)?.passed).length;

  const takeIn = (collecting: Promise<Haul>) =>
    attempt(async () => {
      setReport({ text: text.reading });
      const { arrivals, others } = await collecting.finally(() => setReport(undefined));
      const added = classroom.add(arrivals);
      setReport({ text: text.taken(added, arrivals.length - added, others) });
    });

  useEffect(() => void (pasted && takeIn(collectText(pasted))), []);
  useLayoutEffect(() => {
    const review = lesson.value?.review;
    const row = review?.kind === "class" && `[data-entry="${review.entry}"] button`;
    const left = row && panel.current?.querySelector<HTMLElement>(row);
    (left || panel.current?.querySelector("textarea"))?.focus();
  }, []);

  const open = (entry: Entry, check?: number) =>
    attempt(() => {
      reviewEntry(classroom, entry.id, check);
      panel.current?.close();
    });

  function remove(entry: Entry) {
    setReport({ text: text.removed(entry.name || text.nameless), undo: classroom.remove(entry) });
    panel.current?.querySelector("textarea")?.focus();
  }

  function undo() {
    report?.undo?.();
    setReport(undefined);
  }

  function replaceExercise(bundle: Project) {
    classroom.markBy(bundle);
    setChoosing(false);
    setReport({ text: text.replaced });
  }

  return (
    <Panel title={name} class="class-panel" dialog={panel} onClose={onClose}>
      <Intake panel={panel} onCollect={takeIn} />
      <div class="class-status">
        <p role="status">
          {report?.text} {done === entries.length && done > 0 && text.summary(done, passed)}
        </p>
        {report?.undo && <Button label={strings.undo} look="quiet" onClick={undo} />}
        {done < entries.length && (
          <label class="aside">
            {text.progress(done, entries.length)}
            <progress value={done} max={entries.length} />
          </label>
        )}
        {entries.length > 0 && (
          <label>
            <input
              type="checkbox"
              checked={classroom.isGrouped.value}
              onChange={({ currentTarget }) => {
                classroom.isGrouped.value = currentTarget.checked;
              }}
            />
            {text.group}
          </label>
        )}
      </div>
      <div class="class-body">
        {isChoosing ? (
          <div class="panel-body class-list">
            <p>{text.chooseOther}</p>
            <ExerciseChoice onChoose={replaceExercise} />
          </div>
        ) : entries.length > 0 ? (
          <ClassTable classroom={classroom} onOpen={open} onRemove={remove} />
        ) : (
          <p class="panel-empty">{text.empty}</p>
        )}
      </div>
      {fault && <p role="alert">{fault}</p>}
      <footer>
        <Keeping saver={classroom.saver} />
        <Button
          label={text.changeChecks}
          icon={PencilRuler}
          look="quiet"
          aria-expanded={isChoosing}
          onClick={() => setChoosing(!isChoosing)}
        />
        <Button
          label={text.saveZip}
          icon={Download}
          look="quiet"
          onClick={() => attempt(() => saveZip(classroom.saver.project, name))}
        />
        {entries.some(hasFeedback) && (
          <Button
            label={text.saveLinks}
            icon={Reply}
            onClick={() => attempt(() => download(returnedLinks(classroom), `${name}.txt`))}
          />
        )}
        <Button
          label={text.exportCsv}
          icon={FileSpreadsheet}
          look="primary"
          disabled={done < entries.length || done === 0}
          onClick={() => download(csvOf(classroom), `${name}.csv`)}
        />
      </footer>
    </Panel>
  );
}

function Keeping({ saver }: { saver: Autosaver }) {
  const { states } = storageText;
  const failure = saver.failure.value;
  if (failure) return <p role="alert">{`${states.unsaved}: ${explain(failure)}`}</p>;
  return (
    <p class="aside">{states[saver.absence.value ?? (saver.isSlow.value ? "saving" : "saved")]}</p>
  );
}
