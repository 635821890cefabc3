import { Download, TriangleAlert } from "lucide-preact";
import { Button } from "../ui/Button.tsx";
import { exportProject } from "./actions.ts";
import { showDialog } from "./Dialogs.tsx";
import { explain, isFull } from "./failure.ts";
import { failure, hasUnsavedWork, saveNow } from "./state.ts";
import { text } from "./strings.ts";
import "./standing.css";

/** Stays for as long as work cannot be saved, where a notice would give way to the next. */
export function StorageWarning() {
  const words = text.warning;
  if (!failure.value) return null;
  return (
    <div class="storage-warning">
      <TriangleAlert size={16} aria-hidden />
      <p role="alert">
        <b>{words.title}</b> {explain(failure.value)} {words.advice}
      </p>
      <div>
        <Button label={words.export} icon={Download} onClick={exportProject} />
        {isFull(failure.value) && (
          <Button label={words.makeRoom} onClick={() => showDialog("projects")} />
        )}
        {hasUnsavedWork.value && <Button label={words.retry} look="quiet" onClick={saveNow} />}
      </div>
    </div>
  );
}
