// The project list and the versions, which are fetched when first asked for.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { notifyOfError } from "../state/notices.ts";

const shown = signal<ComponentType<{ onClose: () => void }> | null>(null);

export function showDialog(name: "projects" | "versions"): void {
  import("./views.ts").then((views) => {
    shown.value = name === "projects" ? views.ProjectList : views.VersionList;
  }, notifyOfError);
}

export function KeepingDialogs() {
  const Dialog = shown.value;
  const close = () => {
    shown.value = null;
  };
  return Dialog && <Dialog onClose={close} />;
}
