import { SquareFunction } from "lucide-preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { causeOf } from "../../core/state/notices.ts";
import { baseName, isScript, project } from "../../core/state/workspace.ts";
import { FileIcon } from "../../core/ui/FileIcon.tsx";
import { type Choice, choicesFor, type Functions, goTo } from "./choices.ts";
import { useFinder } from "./finder.ts";
import { text } from "./strings.ts";
import "../../core/ui/dialog.css";
import "./quick-open.css";

type Props = { first: string; onClose: () => void };

const NO_FUNCTIONS: Functions = [];

export function quickOpenWith(first: string) {
  return ({ onClose }: Pick<Props, "onClose">) => <QuickOpen first={first} onClose={onClose} />;
}

function QuickOpen({ first, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const finder = useFinder();
  const [typed, setTyped] = useState(first);
  const [functions, setFunctions] = useState(NO_FUNCTIONS);
  const [waiting, setWaiting] = useState<string | undefined>(text.searching);
  const [index, setIndex] = useState(0);
  const choices = useMemo(() => choicesFor(typed, functions), [typed, functions]);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.setSelectionRange(first.length, first.length);
    const scripts = project.value.files.filter((file) => isScript(file.path));
    finder.ask(scripts, "functions").then(
      (found) => {
        setFunctions(found);
        setWaiting(undefined);
      },
      (error) => setWaiting(causeOf(error)),
    );
  }, []);

  useLayoutEffect(() => {
    dialog.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [index, choices]);

  function choose(choice: Choice | undefined) {
    if (!choice) return;
    dialog.current?.close();
    goTo(choice);
  }

  function followKey(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: choices.length - 1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    if (event.key === "Enter") choose(choices[index]);
    else setIndex((index + step) % choices.length || 0);
  }

  return (
    <dialog
      ref={dialog}
      class="dialog quick-open"
      aria-label={text.quickOpen}
      closedby="any"
      onClose={onClose}
    >
      <input
        role="combobox"
        aria-label={text.quickOpen}
        aria-expanded={choices.length > 0}
        aria-controls={id}
        aria-activedescendant={choices[index] && `${id}-${index}`}
        placeholder={text.quickOpen}
        value={typed}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onKeyDown={followKey}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setIndex(0);
        }}
      />
      <div id={id} role="listbox" aria-label={text.choices} hidden={choices.length === 0}>
        {choices.map((choice, at) => (
          <button
            key={at}
            id={`${id}-${at}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={at === index}
            onClick={() => choose(choice)}
          >
            <ChoiceLine choice={choice} />
          </button>
        ))}
      </div>
      <p class="aside" role="status">
        {choices.length > 0 ? text.quickOpenHelp : (waiting ?? text.noChoice)}
      </p>
    </dialog>
  );
}

function ChoiceLine({ choice }: { choice: Choice }) {
  const { path, line } = choice;
  const isFunction = "name" in choice;
  return (
    <>
      {isFunction ? <SquareFunction size={14} aria-hidden /> : <FileIcon path={path} />}
      <span class="clipped">{isFunction ? choice.name : baseName(path)}</span>
      <span class="aside clipped">{line ? `${path}:${line}` : path}</span>
    </>
  );
}
