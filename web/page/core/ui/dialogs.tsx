// The dialog that is open. Each is fetched when it is asked for, and takes the place of any other.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { notifyOfError } from "../state/notices.ts";

type Dialog = ComponentType<{ onClose: () => void }>;

/** New with each opening: a dialog tells of its closing late, when another may have opened. */
const opening = signal<{ Dialog: Dialog } | null>(null);

export function showDialog(load: () => Promise<Dialog>): void {
  load().then((Dialog) => {
    opening.value = { Dialog };
  }, notifyOfError);
}

export function OpenDialog() {
  const shown = opening.value;
  const close = () => {
    if (opening.value === shown) opening.value = null;
  };
  return shown && <shown.Dialog key={shown} onClose={close} />;
}
