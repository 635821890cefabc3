// Bringing a place into sight. A file of the framework or of a check must first come from the worker.

import { signal } from "@preact/signals";
import type { Place } from "../../../../generated/moonlens.js";
import { bytesOf, frameworkFiles, isCheckFile, openTab, program } from "../workspace.ts";
import { send } from "./requests.ts";

/** The place that the editor should bring into sight; with `focus`, the cursor goes there too. */
export const revealed = signal<{ place: Place; focus: boolean } | null>(null);

export function reveal(place: Place, focus: boolean): void {
  revealed.value = { place, focus };
  const isBorrowed = place.framework || isCheckFile(place.file);
  const isAtHand = isBorrowed
    ? frameworkFiles.value.some((file) => file.path === place.file)
    : bytesOf(program.value, place.file);
  if (isAtHand) openTab(place.file);
  else if (isBorrowed) send({ kind: "source", path: place.file });
}

export function noteSource(path: string, text: string | undefined): void {
  if (text === undefined) return;
  const others = frameworkFiles.value.filter((file) => file.path !== path);
  frameworkFiles.value = [...others, { path, bytes: new TextEncoder().encode(text) }];
  if (revealed.value?.place.file === path) openTab(path);
}
