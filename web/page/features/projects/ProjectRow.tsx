import { Copy, Pencil, Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatSize, formatTime } from "../../core/base/formatting.ts";
import { strings } from "../../core/base/strings.ts";
import { text as storageText } from "../../core/storage/strings.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import type { ProjectSummary } from "./library.ts";
import { text } from "./strings.ts";

const MAX_NAME_LENGTH = 100;

const words = text.list;

type Props = {
  summary: ProjectSummary;
  isCurrent: boolean;
  takesFocus: boolean;
  onOpen: () => void;
  onRename: (name: string) => void;
  onDuplicate: () => void;
  onRemove: () => void;
};

export function ProjectRow({ summary, isCurrent, takesFocus, ...on }: Props) {
  const { name, sizes, saved, tag } = summary;
  const opener = useRef<HTMLButtonElement>(null);
  const [mode, setMode] = useState<"shown" | "renaming" | "renamed">("shown");
  useLayoutEffect(() => {
    if (takesFocus || mode === "renamed") opener.current?.focus();
  }, [mode]);

  function finish(typed: string) {
    if (typed && typed !== name) on.onRename(typed);
    setMode("renamed");
  }

  if (mode === "renaming") return <NameRow name={name} onFinish={finish} />;
  return (
    <li class="project-row">
      <button type="button" ref={opener} aria-current={isCurrent} onClick={on.onOpen}>
        <span class="project-name">
          <b class="clipped">{name}</b>
          {tag && <span class="project-tag">{words.tags[tag]}</span>}
          {isCurrent && <span class="project-tag">{words.current}</span>}
        </span>
        <span class="aside">
          {saved ? formatTime(saved) : <em>{storageText.states.unsaved}</em>}
          {` · ${words.files(sizes.length)} · ${formatSize(sizes)}`}
        </span>
      </button>
      <IconButton label={words.rename(name)} icon={Pencil} onClick={() => setMode("renaming")} />
      <IconButton label={words.duplicate(name)} icon={Copy} data-once onClick={on.onDuplicate} />
      <IconButton label={words.remove(name)} icon={Trash2} onClick={on.onRemove} />
    </li>
  );
}

export function RemovedRow({ name, onUndo }: { name: string; onUndo: () => void }) {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => row.current?.querySelector("button")?.focus(), []);
  return (
    <li ref={row} class="project-row project-removed">
      <span class="clipped" role="status">
        {words.removed([name])}
      </span>
      <Button label={strings.undo} onClick={onUndo} />
    </li>
  );
}

function NameRow({ name, onFinish }: { name: string; onFinish: (typed: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    onFinish(input.current?.value.trim() ?? "");
  }

  function cancelOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || event.isComposing) return;
    // Otherwise the whole dialog would close.
    event.preventDefault();
    onFinish(name);
  }

  return (
    <li class="project-row">
      <form onSubmit={submit} onKeyDown={cancelOnEscape}>
        <input
          ref={input}
          aria-label={words.name}
          defaultValue={name}
          maxLength={MAX_NAME_LENGTH}
          autocomplete="off"
        />
        <Button label={strings.cancel} look="quiet" onClick={() => onFinish(name)} />
        <Button label={words.confirmRename} type="submit" />
      </form>
    </li>
  );
}
