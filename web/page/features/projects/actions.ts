// What the user can do with the open project.

import type { Dialect } from "../../../generated/moonlens.js";
import { notify, notifyOfError } from "../../core/state/notices.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import { configure, openProject, project, replaceProject } from "../../core/state/workspace.ts";
import { autosaver, saveStatus } from "../../core/storage/state.ts";
import { text as storageText } from "../../core/storage/strings.ts";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { text } from "./strings.ts";
import { exportZip } from "./transfer.ts";

export function showNewProject(): void {
  showDialog(async () => (await import("./NewProjectDialog.tsx")).NewProjectDialog);
}

/** An untouched starter would only fail in another dialect, so that dialect's takes its place. */
export function switchDialect(dialect: Dialect): void {
  import("./starters.ts")
    .then(({ isStarter, starterOf }) => {
      if (!isStarter(project.value)) configure({ dialect });
      else if (saveStatus.value === "untouched")
        openProject(starterOf(dialect), { kind: "scratch" });
      else replaceProject(starterOf(dialect));
    })
    .catch(notifyOfError);
}

export function exportProject(): void {
  exportZip(autosaver.value?.name.value ?? storageText.untitled, project.value);
}

/** The run under way still has the data, so the program starts again. */
export function clearSavedData(): void {
  const putBack = autosaver.value?.slot.clear();
  run();
  const undo = () => {
    putBack?.();
    run();
  };
  notify({ tone: "done", text: text.data.cleared, undo });
}
