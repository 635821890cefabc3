// Tells of the files that came with a project and are not in it.

import type { Omission, Project } from "../../../generated/moonlens.js";
import { notice, notify } from "../../core/state/notices.ts";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { text } from "./strings.ts";

const MAX_NAMES_IN_NOTICE = 4;

const words = text.omissions;

/** Adds them to the notice that the project has opened, which then stays until it is dismissed. */
export function reportOmissionsOnOpen({ omissions }: Project): void {
  if (!omissions) return;
  const opened = notice.value;
  const report = words.opened(opened?.text ?? "", listOf(omissions));
  notify({ ...opened, tone: "info", text: report, action: showing(omissions) });
}

export function reportOmissionsOnExport(zip: string, { omissions }: Project): void {
  if (!omissions) return;
  notify({
    tone: "info",
    text: words.exported(zip, listOf(omissions)),
    action: showing(omissions),
  });
}

function listOf(omissions: Omission[]): string {
  const names = omissions.slice(0, MAX_NAMES_IN_NOTICE).map(({ path }) => path);
  return words.list(names, omissions.length - names.length);
}

function showing(omissions: Omission[]) {
  const load = async () => (await import("./OmissionList.tsx")).dialogOf(omissions);
  return { label: words.show, act: () => showDialog(load) };
}
