// The download of the wasm, as the user meets it.

import { computed, signal } from "@preact/signals";
import { strings } from "../base/strings.ts";
import { lastTier, linksTier, machineTier } from "../base/wasm.ts";
import { causeOf, type Notice, notice, notify } from "./notices.ts";
import { origin, project } from "./workspace.ts";

/** What tells of the last download's failure, until the next one begins. */
export const downloadFailure = signal<Notice | null>(null);

/** Whether the first run has played or stopped. Until then, it has the network to itself. */
export const isFirstRunOut = signal(false);

/** What must come before the open project can run. */
export const tierToRun = computed(() => {
  const { kind } = origin.value;
  if (kind === "lesson" || project.value.walkthrough) return lastTier;
  return kind === "link" ? linksTier : machineTier;
});

export const tierDue = computed(() => (isFirstRunOut.value ? lastTier : tierToRun.value));

/** Starts the download that is due, unless it is under way or done. */
export function downloadWasm(): void {
  const tier = tierDue.peek();
  if (tier.hasCome.peek()) return;
  if (notice.peek() === downloadFailure.peek()) notify(null);
  downloadFailure.value = null;
  tier.load().catch((error) => {
    const action = { label: strings.tryAgain, act: downloadWasm };
    downloadFailure.value = { tone: "problem", text: causeOf(error), action };
    notify(downloadFailure.value);
  });
}
