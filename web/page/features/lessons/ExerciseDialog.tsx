import { Copy, Link, Play } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { openLesson, type Project } from "../../../generated/moonlens.js";
import { copy } from "../../core/base/clipboard.ts";
import { language } from "../../core/base/language.ts";
import { strings } from "../../core/base/strings.ts";
import { addressOf, worksOnlyHere } from "../../core/state/link.ts";
import { causeOf } from "../../core/state/notices.ts";
import { bytesOf, project } from "../../core/state/workspace.ts";
import type { Draft } from "../../core/storage/database.ts";
import { autosaver } from "../../core/storage/state.ts";
import { Button } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { Panel } from "../../core/ui/Panel.tsx";
import { SaveStatus } from "../../core/ui/SaveStatus.tsx";
import { mark } from "./checker.ts";
import { bundleOf, draft, editDraft } from "./draft.ts";
import { OtherDrafts } from "./OtherDrafts.tsx";
import { lesson, takeLesson } from "./state.ts";
import { text } from "./strings.ts";

const words = text.exercise;

type Made = { url: URL; isCopied: boolean; of: Draft; starter: Project };

export function showExerciseDialog(): void {
  // What the teacher has typed in a trial is not the starter.
  lesson.value?.goBack?.();
  showDialog(async () => ExerciseDialog);
}

function ExerciseDialog({ onClose }: { onClose: () => void }) {
  const panel = useRef<HTMLDialogElement>(null);
  const [fault, setFault] = useState("");
  const [made, setMade] = useState<Made | null>(null);

  const attempt = (action: () => void | Promise<void>) => async () => {
    try {
      setFault("");
      await action();
    } catch (error) {
      setFault(causeOf(error));
    }
  };

  function tryIt() {
    takeLesson(null, bundleOf(project.value, draft.value));
    panel.current?.close();
  }

  async function share() {
    const [starter, of] = [project.value, draft.value];
    const url = await checkedLink(bundleOf(starter, of));
    setMade({ url, isCopied: await copy(url.href), of, starter });
  }

  function beginWith(other: Draft) {
    editDraft(other);
    panel.current?.querySelector("textarea")?.focus();
  }

  const hasDraft = autosaver.value?.draft.value !== undefined;
  return (
    <Panel title={words.make} class="sheet exercise-dialog" dialog={panel} onClose={onClose}>
      <div class="panel-body exercise">
        <div>
          <p>{words.about}</p>
          {!hasDraft && <OtherDrafts onChoose={beginWith} />}
        </div>
        <Field name="task" />
        <Field name="checks" />
        <SolutionField />
      </div>
      {fault && <p role="alert">{fault}</p>}
      {made?.of === draft.value && made.starter === project.value && <MadeLink {...made} />}
      <footer>
        {hasDraft && <SaveStatus />}
        <Button label={words.tryIt} icon={Play} onClick={attempt(tryIt)} />
        <Button label={words.share} icon={Link} look="primary" onClick={attempt(share)} />
      </footer>
    </Panel>
  );
}

/** A class should not get an exercise whose own solution fails. */
async function checkedLink(bundle: Project): Promise<URL> {
  const { solution } = openLesson(bundle, language);
  const failure = solution && (await mark(solution, bundle)).checks.find((check) => !check.passed);
  if (failure) throw new Error(words.solutionFails(failure));
  return addressOf(location.pathname, bundle);
}

function SolutionField() {
  const holder = useRef<HTMLDivElement>(null);

  function copyStarter() {
    editDraft({ solution: new TextDecoder().decode(bytesOf(project.value, project.value.main)) });
    holder.current?.querySelector("textarea")?.focus();
  }

  return (
    <div class="exercise-solution" ref={holder}>
      <Field name="solution" />
      {draft.value.solution.trim() === "" && (
        <Button label={words.fromStarter} icon={Copy} look="quiet" onClick={copyStarter} />
      )}
    </div>
  );
}

function MadeLink({ url, isCopied }: Made) {
  return (
    <div class="exercise-link">
      <label>
        {words.link}
        <input readOnly value={url.href} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="aside" role="status">
        {isCopied ? strings.link.copied : words.copyByHand}{" "}
        {worksOnlyHere(url) && strings.link.onlyHere}
      </p>
    </div>
  );
}

function Field({ name }: { name: keyof Draft }) {
  return (
    <label>
      {words.fields[name]}
      <textarea
        rows={name === "solution" ? 5 : 13}
        spellcheck={false}
        value={draft.value[name]}
        onInput={(event) => editDraft({ [name]: event.currentTarget.value })}
      />
    </label>
  );
}
