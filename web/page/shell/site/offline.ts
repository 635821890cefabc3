// The service worker holds a whole version of the site. A newer one waits beside it until every
// tab has closed, or the user asks for it: taking over deletes files that an open page may need.

import { registerSW } from "virtual:pwa-register";
import { effect, signal } from "@preact/signals";
import { notice, notify } from "../../core/state/notices.ts";
import { hasUnsavedWork, saveNow } from "../../core/storage/state.ts";
import { text } from "./strings.ts";
import { hasOtherTabs } from "./tabs.ts";

const hasUpdate = signal(false);
const reloadButton = { label: text.reload, act: update };

export function cacheSite(): void {
  registerSW({
    immediate: true,
    onNeedRefresh: () => {
      hasUpdate.value = true;
    },
    // Without this the library would reload, whatever is unsaved.
    onNeedReload: () => {},
  });
  // The notice waits its turn, because another notice may hold an Undo.
  effect(() => {
    if (!hasUpdate.value || notice.value) return;
    hasUpdate.value = false;
    notify({ tone: "info", text: text.update, action: reloadButton });
  });
}

async function update(): Promise<void> {
  if (!(await isSaved())) return;
  if (await hasOtherTabs()) return postpone(text.otherTabs);

  const { waiting } = await navigator.serviceWorker.ready;
  if (waiting) {
    // If the page fetches anything just now, Chromium waits half a minute for the old worker.
    notify({ tone: "working", text: text.updating });
    await new Promise((resolve) => {
      navigator.serviceWorker.addEventListener("controllerchange", resolve);
      waiting.postMessage({ type: "SKIP_WAITING" });
    });
  }
  // The user may have typed meanwhile.
  if (await isSaved()) location.reload();
}

async function isSaved(): Promise<boolean> {
  await saveNow();
  if (hasUnsavedWork.value) postpone(text.unsaved);
  return !hasUnsavedWork.value;
}

function postpone(reason: string): void {
  notify({ tone: "problem", text: reason, action: reloadButton });
}
