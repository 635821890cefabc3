import {
  ClipboardCheck,
  Download,
  FolderOpen,
  Link,
  MousePointerClick,
  Pencil,
  Play,
  TriangleAlert,
} from "lucide-preact";
import { useContext, useRef, useState } from "preact/hooks";
import { exerciseId, openLesson, type Project } from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import { project } from "../../../core/state/workspace.ts";
import type { Draft } from "../../../core/storage/drafts.ts";
import { autosaver } from "../../../core/storage/state.ts";
import { Button } from "../../../core/ui/Button.tsx";
import { CodeField } from "../../../core/ui/codeField.ts";
import { Panel } from "../../../core/ui/Panel.tsx";
import { SaveStatus } from "../../../core/ui/SaveStatus.tsx";
import { Tab, TabList } from "../../../core/ui/Tabs.tsx";
import { showClassList } from "../classes/ClassList.tsx";
import { showClass } from "../classes/ClassPanel.tsx";
import { createClass, findClassOf, listClasses } from "../classes/library.ts";
import { copied, type Made, MadeLink } from "../MadeLink.tsx";
import { takeLesson } from "../state.ts";
import { text as lessonText } from "../strings.ts";
import { useAttempt } from "../useAttempt.ts";
import { useCloseOnLink } from "../useCloseOnLink.ts";
import { draft, editDraft } from "./draft.ts";
import { bundleOf, checkedLink, saveZip } from "./exercises.ts";
import { markdownMode } from "./markdownMode.ts";
import { OtherExercises } from "./OtherExercises.tsx";
import { ChecksPreview, TaskPreview } from "./Preview.tsx";
import { SolutionPart } from "./SolutionPart.tsx";
import { beginSolving } from "./solving.ts";
import { text } from "./strings.ts";
import { warningsOf } from "./warnings.ts";
import "./authoring.css";

const PARTS = ["task", "checks", "solution"] as const;

export function ExerciseDialog({ onClose }: { onClose: () => void }) {
  const Field = useContext(CodeField);
  const panel = useRef<HTMLDialogElement>(null);
  useCloseOnLink(panel);
  const [part, setPart] = useState<(typeof PARTS)[number] | "other">("task");
  const [made, setMade] = useState<Made & { of: Draft; starter: Project }>();
  const [fault, attempt] = useAttempt();
  const [starter, current] = [project.value, draft.value];
  const bundle = () => bundleOf(starter, current);
  const Preview = part === "task" ? TaskPreview : ChecksPreview;

  const leaveFor = (action: () => void) => () =>
    attempt(() => {
      action();
      panel.current?.close();
    });

  async function share() {
    const url = await checkedLink(starter, current);
    // What has gone out to a class is kept, to mark their answers by.
    if (!autosaver.value?.draft.value) editDraft({});
    setMade({ ...(await copied(url)), of: draft.value, starter });
  }

  async function mark() {
    const own = await findClassOf(exerciseId(bundle()));
    // One of the others may be for this exercise as it was before an edit.
    if (!own && (await listClasses()).length > 0) showClassList();
    else showClass(own ?? createClass(bundle()));
  }

  /** What has a fault is not saved, since it could not be opened again. */
  async function save() {
    await saveZip(bundle(), openLesson(bundle(), language).title || lessonText.exercise.name);
  }

  function begin() {
    setPart("task");
    panel.current?.querySelector<HTMLElement>("[role=tab]")?.focus();
  }

  return (
    <Panel
      title={lessonText.exercise.make}
      class="exercise-dialog"
      dialog={panel}
      onClose={onClose}
    >
      <div class="exercise-bar">
        <TabList label={text.parts.label} class="exercise-tabs">
          {PARTS.map((name) => (
            <Tab key={name} isSelected={name === part} onSelect={() => setPart(name)}>
              {text.parts[name]}
            </Tab>
          ))}
        </TabList>
        <Button
          label={text.other.open}
          icon={FolderOpen}
          look="quiet"
          aria-expanded={part === "other"}
          onClick={() => setPart(part === "other" ? "task" : "other")}
        />
        <Button label={text.saveZip} icon={Download} look="quiet" onClick={() => attempt(save)} />
      </div>
      {part === "other" && <OtherExercises onDone={begin} />}
      {/* The editors only hide, so that each keeps its history. */}
      <div class="exercise" hidden={part === "other"}>
        <div class="exercise-part" hidden={part !== "task"}>
          <p class="aside">{text.about.task}</p>
          <Field
            label={text.fields.task}
            language={markdownMode}
            value={current.task}
            onInput={(task) => editDraft({ task })}
          />
          <ul class="exercise-warnings" aria-label={text.warnings.label} aria-live="polite">
            {warningsOf(current.task, starter).map((warning) => (
              <li key={`${warning.line} ${warning.text}`}>
                <TriangleAlert size={14} aria-hidden />
                {text.warnings.at(warning.line, warning.text)}
              </li>
            ))}
          </ul>
        </div>
        <div class="exercise-part" hidden={part !== "checks"}>
          <div class="exercise-lead">
            <p class="aside">{text.about.checks}</p>
            <Button
              label={text.example.title}
              icon={MousePointerClick}
              onClick={leaveFor(beginSolving)}
            />
          </div>
          <Field
            label={text.fields.checks}
            value={current.checks}
            onInput={(checks) => editDraft({ checks })}
          />
        </div>
        <div class="exercise-part" hidden={part !== "solution"}>
          <div class="exercise-lead">
            <p class="aside">{text.about.solution}</p>
            <Button label={text.solving.begin} icon={Pencil} onClick={leaveFor(beginSolving)} />
          </div>
          {part === "solution" && <SolutionPart starter={starter} draft={current} />}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard */}
        <section class="lesson-body exercise-preview" aria-label={text.preview.label} tabIndex={0}>
          <Preview starter={starter} draft={current} />
        </section>
      </div>
      {fault && <p role="alert">{fault}</p>}
      {made?.of === current && made.starter === starter && (
        <MadeLink label={text.link} made={made} />
      )}
      <footer>
        {autosaver.value?.draft.value && <SaveStatus />}
        <Button
          label={lessonText.exercise.mark}
          icon={ClipboardCheck}
          onClick={() => attempt(mark)}
        />
        <Button
          label={text.tryIt}
          icon={Play}
          onClick={leaveFor(() => takeLesson(null, bundle()))}
        />
        <Button label={text.share} icon={Link} look="primary" onClick={() => attempt(share)} />
      </footer>
    </Panel>
  );
}
