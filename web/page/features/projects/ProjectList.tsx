import { FilePlus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { notify } from "../../core/state/notices.ts";
import { explain, isFull } from "../../core/storage/failure.ts";
import { autosaver, failure } from "../../core/storage/state.ts";
import { listChanges } from "../../core/storage/tabs.ts";
import { Button } from "../../core/ui/Button.tsx";
import { Panel } from "../../core/ui/Panel.tsx";
import { showNewProject } from "./actions.ts";
import { Bin, PurgeQuestion } from "./Bin.tsx";
import {
  type DeletedProject,
  duplicate,
  listDeleted,
  listSummaries,
  open,
  type ProjectSummary,
  remove,
  removeForGood,
  removeFromBin,
  rename,
  restore,
} from "./library.ts";
import { ProjectRow, RemovedRow } from "./ProjectRow.tsx";
import { text } from "./strings.ts";
import "./list.css";

type Removed = { summary: ProjectSummary; undo: () => Promise<void> };

export function ProjectList({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [summaries, setSummaries] = useState<ProjectSummary[]>();
  const [deleted, setDeleted] = useState<DeletedProject[]>([]);
  // A deleted project keeps its row, to offer the Undo. A notice would be out of reach.
  const removed = useRef(new Map<string, Removed>()).current;
  /** The project that storage was too full to move to the bin. */
  const [unmovable, setUnmovable] = useState<string>();
  const [focused, setFocused] = useState(autosaver.value?.id.value);
  const [fault, setFault] = useState("");
  const [isBusy, setBusy] = useState(false);
  const queue = useRef(Promise.resolve());

  /** One thing at a time: with thousands of files, each takes seconds. */
  function perform(action?: () => Promise<void>) {
    queue.current = queue.current.then(() => performNow(action));
  }

  async function performNow(action?: () => Promise<void>) {
    setBusy(true);
    try {
      await action?.();
      if (action) setFault("");
    } catch (error) {
      setFault(explain(error));
    }
    const [listed, binned] = await Promise.all([listSummaries(), listDeleted()]);
    for (const id of removed.keys()) if (!binned.some((each) => each.id === id)) removed.delete(id);
    setSummaries(inOrder([...listed, ...[...removed.values()].map(({ summary }) => summary)]));
    setDeleted(binned);
    setBusy(false);
  }
  useEffect(() => listChanges.subscribe(() => perform()), []);

  const choose = (summary: ProjectSummary) => async () => {
    await open(summary.id);
    dialog.current?.close();
  };
  const discard = (summary: ProjectSummary) => async () => {
    if (removed.has(summary.id)) return;
    try {
      removed.set(summary.id, { summary, undo: await remove(summary) });
    } catch (error) {
      if (!isFull(error)) throw error;
      setUnmovable(summary.id);
    }
    if (!dialog.current?.open) offerUndo([...removed.values()]);
  };
  const bringBack = (id: string) => async () => {
    await (removed.get(id)?.undo() ?? restore(id));
    setFocused(id);
  };
  function spare() {
    setFocused(unmovable);
    setUnmovable(undefined);
  }
  function create() {
    dialog.current?.close();
    showNewProject();
  }

  function close() {
    offerUndo([...removed.values()]);
    onClose();
  }

  function rowOf(summary: ProjectSummary) {
    const { id, name } = summary;
    if (removed.has(id)) {
      return <RemovedRow key={id} name={name} onUndo={() => perform(bringBack(id))} />;
    }
    if (id === unmovable) {
      const purge = () => perform(() => removeForGood(summary));
      const question = text.bin.noRoom(name);
      return <PurgeQuestion key={id} question={question} onPurge={purge} onCancel={spare} />;
    }
    return (
      <ProjectRow
        key={id}
        summary={summary}
        isCurrent={id === autosaver.value?.id.value}
        takesFocus={id === focused}
        onOpen={() => perform(choose(summary))}
        onRename={(typed) => perform(() => rename(summary, typed))}
        onDuplicate={() => perform(() => duplicate(summary))}
        onRemove={() => perform(discard(summary))}
      />
    );
  }

  const problem = fault || (failure.value ? explain(failure.value) : "");
  return (
    <Panel title={text.list.title} class="project-list" dialog={dialog} onClose={close}>
      {problem && <p role="alert">{problem}</p>}
      <div class="projects-body">
        {summaries?.length === 0 && <p class="panel-empty">{text.list.empty}</p>}
        <ul aria-busy={isBusy}>{summaries?.map(rowOf)}</ul>
        {deleted.length > 0 && (
          <Bin
            projects={deleted}
            needsRoom={isFull(failure.value)}
            onRestore={(id) => perform(bringBack(id))}
            onPurge={(id) => perform(() => removeFromBin(id))}
          />
        )}
      </div>
      <footer>
        <p class="aside">{text.list.where}</p>
        {isBusy && <progress aria-label={text.list.working} />}
        <Button label={text.list.create} icon={FilePlus} look="primary" onClick={create} />
      </footer>
    </Panel>
  );
}

function offerUndo(removed: Removed[]): void {
  if (removed.length === 0) return;
  const complain = (error: unknown) => notify({ tone: "problem", text: explain(error) });
  notify({
    tone: "done",
    text: text.list.removed(removed.map(({ summary }) => summary.name)),
    undo: () => Promise.all(removed.map(({ undo }) => undo())).catch(complain),
  });
}

/** Those that are not saved, and then the most recently changed. */
function inOrder(summaries: ProjectSummary[]): ProjectSummary[] {
  const timeOf = (summary: ProjectSummary) => summary.saved ?? Number.MAX_SAFE_INTEGER;
  return summaries.sort((a, b) => timeOf(b) - timeOf(a));
}
