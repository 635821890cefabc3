// Pausing, playing and stepping.

import type { Command } from "../../../../generated/moonlens.js";
import { isProgramSent, noteNavigation } from "./loads.ts";
import { send } from "./requests.ts";
import { enterFramework, isBehind, mode } from "./run.ts";
import { run, runEdit } from "./scheduling.ts";

export function pause(): void {
  noteNavigation();
  send({ kind: "pause" });
}

export function play(): void {
  noteNavigation();
  if (mode.value === "stopped" || mode.value === "ended") run();
  else send({ kind: "play" });
}

/** With `isInLibrary`, it may stop in library code whatever the user has chosen. */
export function command(command: Command, isInLibrary = false): void {
  if (!isProgramSent()) runEdit();
  noteNavigation();
  isBehind.value = true;
  send({ kind: "command", command, enterFramework: isInLibrary || enterFramework.value });
}
