// The download of the wasm, as the user meets it.

import { signal } from "@preact/signals";
import { strings } from "../base/strings.ts";
import { loadWasm } from "../base/wasm.ts";
import { causeOf, type Notice, notice, notify } from "./notices.ts";

/** What tells of the last download's failure, until the next one begins. */
export const downloadFailure = signal<Notice | null>(null);

/** Starts the download, unless it is under way. */
export function downloadWasm(): void {
  if (notice.peek() === downloadFailure.peek()) notify(null);
  downloadFailure.value = null;
  loadWasm().catch((error) => {
    const action = { label: strings.tryAgain, act: downloadWasm };
    downloadFailure.value = { tone: "problem", text: causeOf(error), action };
    notify(downloadFailure.value);
  });
}
