// How a tab learns what others have stored. Their edits are brought in when the user returns to it,
// since each would restart its program. A change to the list of projects is told at once.

import { signal } from "@preact/signals";

/** Rises when any tab, this one included, deletes, restores or renames a project. */
export const listChanges = signal(0);

const channel = new BroadcastChannel("moonlens.projects");
channel.addEventListener("message", () => listChanges.value++);

export function announceListChange(): void {
  channel.postMessage(null);
  listChanges.value++;
}

export function onReturnToTab(listener: () => void): void {
  addEventListener("focus", listener);
  // A phone shows a tab again without giving it the focus.
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
