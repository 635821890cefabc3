import { FilePlus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { notify } from "../../core/state/notices.ts";
import { explain, isFull } from "../../core/storage/failure.ts";
import { failure, keeper } from "../../core/storage/state.ts";
import { listChanges } from "../../core/storage/tabs.ts";
import { Button } from "../../core/ui/Button.tsx";
import { Panel } from "../../core/ui/Panel.tsx";
import { newProject } from "./actions.ts";
import { Bin, PurgeQuestion } from "./Bin.tsx";
import {
  type DeletedProject,
  duplicate,
  type Entry,
  listDeleted,
  listEntries,
  open,
  remove,
  removeForGood,
  removeFromBin,
  rename,
  restore,
} from "./library.ts";
import { ProjectRow, RemovedRow } from "./ProjectRow.tsx";
import { text } from "./strings.ts";
import "./list.css";

type Removed = { entry: Entry; undo: () => Promise<void> };

export function ProjectList({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [entries, setEntries] = useState<Entry[]>();
  const [deleted, setDeleted] = useState<DeletedProject[]>([]);
  // A deleted project keeps its row, to offer the Undo. A notice would be out of reach.
  const removed = useRef(new Map<string, Removed>()).current;
  /** The project that storage was too full to move to the bin. */
  const [unmovable, setUnmovable] = useState<string>();
  const [focused, setFocused] = useState(keeper.value?.id.value);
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
    const [listed, binned] = await Promise.all([listEntries(), listDeleted()]);
    for (const id of removed.keys()) if (!binned.some((each) => each.id === id)) removed.delete(id);
    setEntries(inOrder([...listed, ...[...removed.values()].map(({ entry }) => entry)]));
    setDeleted(binned);
    setBusy(false);
  }
  useEffect(() => listChanges.subscribe(() => perform()), []);

  const choose = (entry: Entry) => async () => {
    await open(entry.id);
    dialog.current?.close();
  };
  const discard = (entry: Entry) => async () => {
    if (removed.has(entry.id)) return;
    try {
      removed.set(entry.id, { entry, undo: await remove(entry) });
    } catch (error) {
      if (!isFull(error)) throw error;
      setUnmovable(entry.id);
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
    newProject();
  }

  function close() {
    offerUndo([...removed.values()]);
    onClose();
  }

  function rowOf(entry: Entry) {
    const { id, name } = entry;
    if (removed.has(id)) {
      return <RemovedRow key={id} name={name} onUndo={() => perform(bringBack(id))} />;
    }
    if (id === unmovable) {
      const purge = () => perform(() => removeForGood(entry));
      const question = text.bin.noRoom(name);
      return <PurgeQuestion key={id} question={question} onPurge={purge} onCancel={spare} />;
    }
    return (
      <ProjectRow
        key={id}
        entry={entry}
        isCurrent={id === keeper.value?.id.value}
        takesFocus={id === focused}
        onOpen={() => perform(choose(entry))}
        onRename={(typed) => perform(() => rename(entry, typed))}
        onDuplicate={() => perform(() => duplicate(entry))}
        onRemove={() => perform(discard(entry))}
      />
    );
  }

  const problem = fault || (failure.value ? explain(failure.value) : "");
  return (
    <Panel title={text.list.title} class="keeping-projects" dialog={dialog} onClose={close}>
      {problem && <p role="alert">{problem}</p>}
      <div class="projects-body">
        {entries?.length === 0 && <p class="keeping-empty">{text.list.empty}</p>}
        <ul aria-busy={isBusy}>{entries?.map(rowOf)}</ul>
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
    text: text.list.removed(removed.map(({ entry }) => entry.name)),
    undo: () => Promise.all(removed.map(({ undo }) => undo())).catch(complain),
  });
}

/** Those that are not saved, and then the most recently changed. */
function inOrder(entries: Entry[]): Entry[] {
  const timeOf = (entry: Entry) => entry.saved ?? Number.MAX_SAFE_INTEGER;
  return entries.sort((a, b) => timeOf(b) - timeOf(a));
}
