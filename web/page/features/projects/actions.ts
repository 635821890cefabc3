// What the user can do with the open project.

import { frontPane } from "../../core/state/layout.ts";
import { notify } from "../../core/state/notices.ts";
import { run } from "../../core/state/playback.ts";
import { openProject, project } from "../../core/state/workspace.ts";
import { autosaver } from "../../core/storage/state.ts";
import { text as storageText } from "../../core/storage/strings.ts";
import { text } from "./strings.ts";
import { exportZip } from "./transfer.ts";

export function newProject(): void {
  openBlank("own");
  frontPane.value = "code";
}

export function openBlank(kind: "own" | "scratch"): void {
  const main = "main.lua";
  const files = [{ path: main, bytes: new TextEncoder().encode(text.starter) }];
  openProject({ files, main, dialect: project.value.dialect, searchPaths: [] }, { kind });
  run();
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
