// Opening a check's run in the lens. It is the run that was marked, with the check's own Lua in it.

import { computed, effect, untracked } from "@preact/signals";
import { language } from "../../core/base/language.ts";
import { frontPane, showLookupTab } from "../../core/state/layout.ts";
import { command } from "../../core/state/playback/controls.ts";
import { startAt } from "../../core/state/playback/loads.ts";
import { view } from "../../core/state/playback/run.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import {
  closeTab,
  configure,
  frameworkFiles,
  isCheckFile,
  project,
} from "../../core/state/workspace.ts";
import { work } from "./checker.ts";
import type { Lesson } from "./state.ts";

/** The title of the check whose run the page shows. */
export const runningCheck = computed(() => view.value?.check ?? null);

// One check's Lua must not stay in the editor for another run.
effect(() => {
  runningCheck.value;
  untracked(() => {
    const stale = frameworkFiles.value.filter((file) => isCheckFile(file.path));
    if (stale.length === 0) return;
    for (const { path } of stale) closeTab(path);
    frameworkFiles.value = frameworkFiles.value.filter((file) => !stale.includes(file));
  });
});

export async function showRun({ bundle, starter: { dialect } }: Lesson, index: number) {
  if (project.value.dialect !== dialect) configure({ dialect });
  const solution = project.value;
  const shown = await work("showCheck", solution, bundle, index, language);
  if (!shown || project.value !== solution) return;
  startAt(shown.position);
  run();
  if (shown.error !== null) command({ entry: shown.error });
  else if (shown.lookup) command({ moment: shown.lookup });
  else if (shown.probe) command({ statement: shown.probe });
  showLookupTab();
  frontPane.value = shown.lookup ? "lens" : shown.probe ? "code" : "console";
}
