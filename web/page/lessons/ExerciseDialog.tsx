import { Link, Play } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { encodeLink, openLesson } from "../../generated/moonlens.js";
import { copy } from "../sharing/clipboard.ts";
import { language } from "../state/language.ts";
import { causeOf } from "../state/notices.ts";
import { project } from "../state/workspace.ts";
import { Button } from "../ui/Button.tsx";
import { showDialog } from "../ui/dialogs.tsx";
import { Panel } from "../ui/Panel.tsx";
import { bundleOf, type Draft, draft, editDraft } from "./draft.ts";
import { mark } from "./examiner.ts";
import { takeLesson } from "./state.ts";
import { text } from "./strings.ts";

const words = text.exercise;

export function showExerciseDialog(): void {
  showDialog(async () => ExerciseDialog);
}

function ExerciseDialog({ onClose }: { onClose: () => void }) {
  const panel = useRef<HTMLDialogElement>(null);
  const [fault, setFault] = useState("");
  const [made, setMade] = useState<{ url: string; of: Draft } | null>(null);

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
    const url = await checkedLink();
    setMade({ url, of: draft.value });
    // If the clipboard is denied, the link is there to copy by hand.
    await copy(url);
  }

  return (
    <Panel title={words.make} class="sheet" dialog={panel} onClose={onClose}>
      <div class="panel-body exercise">
        <p>{words.about}</p>
        <Field name="task" />
        <Field name="checks" />
        <Field name="solution" />
      </div>
      {fault && <p role="alert">{fault}</p>}
      {made?.of === draft.value && (
        <label class="exercise-link">
          {words.link}
          <input readOnly value={made.url} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      <footer>
        <span class="spacer" />
        <Button label={words.tryIt} icon={Play} onClick={attempt(tryIt)} />
        <Button label={words.share} icon={Link} look="primary" onClick={attempt(share)} />
      </footer>
    </Panel>
  );
}

/** A class should not get an exercise whose own solution fails. */
async function checkedLink(): Promise<string> {
  const bundle = bundleOf(project.value, draft.value);
  const { solution } = openLesson(bundle, language);
  const failure = solution && (await mark(solution, bundle)).checks.find((check) => !check.passed);
  if (failure) throw new Error(words.solutionFails(failure));
  const url = new URL(location.href);
  url.hash = encodeLink(bundle);
  return url.href;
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
