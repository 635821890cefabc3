// A post may hold many embeds, so none fetches the wasm or has a worker until its reader asks.

import { signal } from "@preact/signals";
import { decodeLink } from "../../../generated/moonlens.js";
import { peekLink } from "../../core/base/links.ts";
import { openAsLinked } from "../../core/state/link.ts";
import { notify, notifyOfError } from "../../core/state/notices.ts";
import { startPlayback } from "../../core/state/playback/start.ts";
import { tierToRun } from "../../core/state/wasmDownload.ts";
import { openedProject, project } from "../../core/state/workspace.ts";

export const phase = signal<"waiting" | "loading" | "started">("waiting");

/** Fetches the wasm, and throws if Rust refuses the link. After a failure, the next call tries again. */
export async function prepare(): Promise<void> {
  await tierToRun.value.load();
  decodeLink(location.hash);
}

export function isEdited(): boolean {
  return project.value.files !== openedProject.value.files;
}

/** Says whether this call started it. */
export async function start(): Promise<boolean> {
  if (phase.value !== "waiting") return false;
  phase.value = "loading";
  notify(null);
  try {
    await prepare();
  } catch (error) {
    phase.value = "waiting";
    notifyOfError(error);
    return false;
  }
  // The link's step is a place in the text that it came with.
  if (!isEdited()) openAsLinked(await peekLink(location.hash));
  startPlayback();
  phase.value = "started";
  return true;
}

/** Has a button that needs the run start it, and do its own work then. */
export function startFirst(click: MouseEvent): void {
  const button = click.target instanceof Element && click.target.closest("button");
  if (!button || phase.value === "started") return;
  click.stopPropagation();
  // Starting is all that Play has to do.
  start().then((isStarted) => isStarted && button.id !== "play" && button.click());
}
