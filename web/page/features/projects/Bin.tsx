import { Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatSize } from "../../core/base/formatting.ts";
import { strings } from "../../core/base/strings.ts";
import { MAX_DAYS_IN_BIN } from "../../core/storage/bin.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import type { DeletedProject } from "./library.ts";
import { text } from "./strings.ts";

const words = text.bin;

type Props = {
  projects: DeletedProject[];
  needsRoom: boolean;
  onRestore: (id: string) => void;
  onPurge: (id: string) => void;
};

export function Bin({ projects, needsRoom, onRestore, onPurge }: Props) {
  const summary = useRef<HTMLElement>(null);
  function purge(id: string) {
    // The row that has the focus is about to go.
    summary.current?.focus();
    onPurge(id);
  }
  return (
    <details class="project-bin" open={needsRoom || undefined}>
      <summary ref={summary}>{words.title(projects.length)}</summary>
      <p class="aside">{needsRoom ? words.takesRoom : words.about(MAX_DAYS_IN_BIN)}</p>
      <ul>
        {projects.map((project) => (
          <BinRow
            key={project.id}
            project={project}
            onRestore={() => onRestore(project.id)}
            onPurge={() => purge(project.id)}
          />
        ))}
      </ul>
    </details>
  );
}

type RowProps = { project: DeletedProject; onRestore: () => void; onPurge: () => void };

function BinRow({ project: { name, sizes, daysLeft }, onRestore, onPurge }: RowProps) {
  const row = useRef<HTMLLIElement>(null);
  const [mode, setMode] = useState<"shown" | "asking" | "spared">("shown");
  useLayoutEffect(() => {
    if (mode === "spared") row.current?.querySelector("button")?.focus();
  }, [mode]);

  if (mode === "asking") {
    const spare = () => setMode("spared");
    return <PurgeQuestion question={words.sure(name)} onPurge={onPurge} onCancel={spare} />;
  }
  return (
    <li ref={row} class="project-row bin-row">
      <p>
        <span class="clipped">{name}</span>
        <span class="aside">
          {daysLeft === undefined ? <em>{words.unsaved}</em> : words.daysLeft(daysLeft)}
          {` · ${text.list.files(sizes.length)} · ${formatSize(sizes)}`}
        </span>
      </p>
      <button
        type="button"
        class="button"
        aria-label={words.restoreNamed(name)}
        onClick={onRestore}
      >
        {words.restore}
      </button>
      <IconButton label={words.purgeNamed(name)} icon={Trash2} onClick={() => setMode("asking")} />
    </li>
  );
}

type QuestionProps = { question: string; onPurge: () => void; onCancel: () => void };

/** Cancel takes the place and the focus of the button that asked, so a second press is harmless. */
export function PurgeQuestion({ question, onPurge, onCancel }: QuestionProps) {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => row.current?.querySelector<HTMLElement>("button:last-child")?.focus(), []);
  return (
    <li ref={row} class="project-row bin-row">
      <p role="alert">{question}</p>
      <Button label={words.purge} onClick={onPurge} />
      <Button label={strings.cancel} onClick={onCancel} />
    </li>
  );
}
