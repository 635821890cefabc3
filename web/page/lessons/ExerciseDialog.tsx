import { Copy, Link, Play } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { openLesson } from "../../generated/moonlens.js";
import { copy } from "../sharing/clipboard.ts";
import { addressOf, worksOnlyHere } from "../sharing/link.ts";
import { text as sharing } from "../sharing/strings.ts";
import { language } from "../state/language.ts";
import { causeOf } from "../state/notices.ts";
import { bytesOf, project } from "../state/workspace.ts";
import { Button } from "../ui/Button.tsx";
import { showDialog } from "../ui/dialogs.tsx";
import { Panel } from "../ui/Panel.tsx";
import { bundleOf, type Draft, draft, editDraft } from "./draft.ts";
import { mark } from "./examiner.ts";
import { lesson, takeLesson } from "./state.ts";
import { text } from "./strings.ts";

const words = text.exercise;

type Made = { url: URL; isCopied: boolean; of: Draft };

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
    const of = draft.value;
    const url = await checkedLink(of);
    setMade({ url, isCopied: await copy(url.href), of });
  }

  return (
    <Panel title={words.make} class="sheet" dialog={panel} onClose={onClose}>
      <div class="panel-body exercise">
        <p>{words.about}</p>
        <Field name="task" />
        <Field name="checks" />
        <SolutionField />
      </div>
      {fault && <p role="alert">{fault}</p>}
      {made?.of === draft.value && <MadeLink {...made} />}
      <footer>
        <span class="spacer" />
        <Button label={words.tryIt} icon={Play} onClick={attempt(tryIt)} />
        <Button label={words.share} icon={Link} look="primary" onClick={attempt(share)} />
      </footer>
    </Panel>
  );
}

/** A class should not get an exercise whose own solution fails. */
async function checkedLink(written: Draft): Promise<URL> {
  const bundle = bundleOf(project.value, written);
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
        {isCopied ? sharing.linkCopied : words.copyByHand} {worksOnlyHere(url) && sharing.onlyHere}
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
