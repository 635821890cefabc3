import { FilePlus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { notify } from "../state/notices.ts";
import { Button } from "../ui/Button.tsx";
import { Panel } from "../ui/Panel.tsx";
import { newProject } from "./actions.ts";
import { explain } from "./failure.ts";
import { duplicate, type Entry, listEntries, open, remove, rename } from "./library.ts";
import { ProjectRow, RemovedRow } from "./ProjectRow.tsx";
import { failure, keeper } from "./state.ts";
import { text } from "./strings.ts";
import "./panel.css";

type Removed = { entry: Entry; undo: () => Promise<void> };

export function ProjectList({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [entries, setEntries] = useState<Entry[]>();
  // A deleted project keeps its row, to offer the Undo. A notice would be out of reach.
  const removed = useRef(new Map<string, Removed>()).current;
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
      setFault("");
    } catch (error) {
      setFault(explain(error));
    }
    const gone = [...removed.values()].map(({ entry }) => entry);
    setEntries(inOrder([...(await listEntries()), ...gone]));
    setBusy(false);
  }
  useEffect(() => perform(), []);

  const choose = (entry: Entry) => async () => {
    await open(entry);
    dialog.current?.close();
  };
  const discard = (entry: Entry) => async () => {
    if (removed.has(entry.id)) return;
    removed.set(entry.id, { entry, undo: await remove(entry) });
    if (!dialog.current?.open) offerUndo([...removed.values()]);
  };
  const bringBack = (entry: Entry) => async () => {
    await removed.get(entry.id)?.undo();
    removed.delete(entry.id);
    setFocused(entry.id);
  };
  function create() {
    dialog.current?.close();
    newProject();
  }

  function close() {
    offerUndo([...removed.values()]);
    onClose();
  }

  const problem = fault || (failure.value ? explain(failure.value) : "");
  return (
    <Panel title={text.list.title} class="keeping-projects" dialog={dialog} onClose={close}>
      {problem && <p role="alert">{problem}</p>}
      {entries?.length === 0 && <p class="keeping-empty">{text.list.empty}</p>}
      <ul aria-busy={isBusy}>
        {entries?.map((entry) =>
          removed.has(entry.id) ? (
            <RemovedRow key={entry.id} name={entry.name} onUndo={() => perform(bringBack(entry))} />
          ) : (
            <ProjectRow
              key={entry.id}
              entry={entry}
              isCurrent={entry.id === keeper.value?.id.value}
              takesFocus={entry.id === focused}
              onOpen={() => perform(choose(entry))}
              onRename={(name) => perform(() => rename(entry, name))}
              onDuplicate={() => perform(() => duplicate(entry))}
              onRemove={() => perform(discard(entry))}
            />
          ),
        )}
      </ul>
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
