import { Download, TriangleAlert } from "lucide-preact";
import { unsaved } from "../../core/storage/autosaver.ts";
import { explain, isFull } from "../../core/storage/failure.ts";
import { autosaver, failure, hasUnsavedWork, saveNow } from "../../core/storage/state.ts";
import { Button } from "../../core/ui/Button.tsx";
import { exportProject } from "./actions.ts";
import { showProjects } from "./dialogs.ts";
import { text } from "./strings.ts";
import "./warning.css";

/** Stays for as long as work cannot be saved, where a notice would give way to the next. */
export function StorageWarning() {
  const words = text.warning;
  if (!failure.value) return null;
  const needsRoom = isFull(failure.value);
  const holdsOthers = unsaved.value.some((held) => held !== autosaver.value);
  return (
    <aside class="storage-warning" aria-label={words.title}>
      <p role="alert">
        <TriangleAlert size={16} aria-hidden />
        <b>{words.title}</b>
        {words.advice(explain(failure.value))}
      </p>
      <div>
        <Button label={words.export} icon={Download} onClick={exportProject} />
        {(needsRoom || holdsOthers) && (
          <Button label={needsRoom ? words.makeRoom : words.others} onClick={showProjects} />
        )}
        {hasUnsavedWork.value && <Button label={words.retry} look="quiet" onClick={saveNow} />}
      </div>
    </aside>
  );
}
