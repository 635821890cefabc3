// Answers and classes, which arrive by way of the core: as a link, or from the list of projects.

import { effect } from "@preact/signals";
import { linkAnswer, type Project } from "../../../generated/moonlens.js";
import { wasmReady } from "../../core/base/wasm.ts";
import { answering } from "../../core/state/answering.ts";
import { notifyOfError } from "../../core/state/notices.ts";
import { openedProject, origin } from "../../core/state/workspace.ts";
import { wantedClass } from "../../core/storage/classes.ts";
import { sheetOf } from "./answers/sheet.ts";
import { lesson } from "./state.ts";

export function followAnswers(): void {
  // An Undo may open a project again, while the address bar has another's link.
  const seen = new WeakSet<Project>();
  effect(() => {
    const opened = openedProject.value;
    if (origin.peek().kind === "link" && !seen.has(opened)) review(opened).catch(notifyOfError);
    seen.add(opened);
  });
  effect(() => {
    answering.value = lesson.value && sheetOf(lesson.value);
  });
  wantedClass.subscribe((wanted) => {
    if (!wanted) return;
    queueMicrotask(() => {
      wantedClass.value = undefined;
    });
    wasmReady
      .then(() => import("./classes/ClassPanel.tsx"))
      .then(({ showStoredClass }) => showStoredClass(wanted))
      .catch(notifyOfError);
  });
}

async function review(opened: Project): Promise<void> {
  const link = location.hash.slice(1);
  await wasmReady;
  const sheet = linkAnswer(link);
  if (sheet) await (await import("./answers/review.ts")).reviewLink(opened, sheet, link);
}
