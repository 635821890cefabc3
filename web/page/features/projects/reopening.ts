// What a tab says when it cannot return to the project that it had open.

import { notify } from "../../core/state/notices.ts";
import { findInBin, restoreFromBin } from "../../core/storage/bin.ts";
import { explain } from "../../core/storage/failure.ts";
import { openStored } from "../../core/storage/state.ts";
import { text } from "./strings.ts";

export async function offerFromBin(id: string): Promise<void> {
  // A database that does not open is told of by the warning.
  const binned = await findInBin(id).catch(() => undefined);
  if (!binned) return;
  const restore = async () => {
    notify(null);
    if (!(await restoreFromBin(id))) throw new Error(text.bin.gone);
    await openStored(id);
  };
  const action = { label: text.bin.restore, act: () => restore().catch(reportReopenFailure) };
  notify({ tone: "info", text: text.bin.holds(binned.name), action });
}

export function reportReopenFailure(error: unknown): void {
  notify({ tone: "problem", text: text.cannotReopen(explain(error)) });
}
