import { useEffect, useRef, useState } from "preact/hooks";
import type { Project } from "../../../generated/moonlens.js";
import { formatTime } from "../base/formatting.ts";
import { project } from "../state/workspace.ts";
import type { Draft } from "../storage/drafts.ts";
import { explain } from "../storage/failure.ts";
import { autosaver } from "../storage/state.ts";
import { text } from "../storage/strings.ts";
import { withDraft } from "../storage/versions.ts";
import { Button } from "./Button.tsx";
import { Changes } from "./Changes.tsx";
import { Panel } from "./Panel.tsx";
import "./history.css";

/** An earlier state of what is open: a project's version, or a lesson's answer. */
export type Snapshot = {
  time: number;
  detail: string;
  /** Going back to one that has none leaves the present draft as it is. */
  draft?: Draft;
  read: () => Promise<Project>;
};

type Props = {
  title: string;
  words: { empty: string; restore: string; reassurance: string };
  /** Asked once. The newest come first. */
  list: () => Promise<Snapshot[]>;
  /** Why going back is not possible now, if it is not. */
  obstacle?: string;
  onRestore: (earlier: Project, when: string, draft: Draft | undefined) => void;
  onClose: () => void;
};

/** Lists snapshots, and shows what going back to the chosen one would change. */
export function HistoryPanel({ title, words, list, obstacle, onRestore, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [snapshots, setSnapshots] = useState<Snapshot[]>();
  const [chosen, setChosen] = useState<Snapshot>();
  const [shown, setShown] = useState<{ snapshot: Snapshot; project: Project }>();
  const [fault, setFault] = useState("");
  const complain = (error: unknown) => setFault(explain(error));

  useEffect(() => {
    list().then((found) => {
      setSnapshots(found);
      setChosen(found[0]);
    }, complain);
  }, []);

  useEffect(() => {
    chosen?.read().then((read) => setShown({ snapshot: chosen, project: read }), complain);
  }, [chosen]);

  function restore() {
    if (!shown) return;
    dialog.current?.close();
    onRestore(shown.project, formatTime(shown.snapshot.time, "medium"), shown.snapshot.draft);
  }

  const draft = autosaver.value?.draft.value;
  return (
    <Panel title={title} class="history-panel" dialog={dialog} onClose={onClose}>
      {fault && <p role="alert">{fault}</p>}
      {snapshots?.length === 0 && <p class="panel-empty">{words.empty}</p>}
      {chosen && (
        <>
          <div class="versions-body">
            <div role="radiogroup" aria-label={text.history.title}>
              {snapshots?.map((snapshot) => (
                <label key={snapshot}>
                  <input
                    type="radio"
                    name="version"
                    checked={snapshot === chosen}
                    onChange={() => setChosen(snapshot)}
                  />
                  {formatTime(snapshot.time, "medium")}
                  <span class="aside">{snapshot.detail}</span>
                </label>
              ))}
            </div>
            {shown && (
              <Changes
                from={withDraft(project.value, draft)}
                to={withDraft(shown.project, shown.snapshot.draft ?? draft)}
              />
            )}
          </div>
          <footer>
            <p class="aside">{obstacle ?? words.reassurance}</p>
            <Button
              label={words.restore}
              look="primary"
              disabled={obstacle !== undefined || shown?.snapshot !== chosen}
              onClick={restore}
            />
          </footer>
        </>
      )}
    </Panel>
  );
}
