// What each of the worker's messages changes on the page.

import { batch } from "@preact/signals";
import type { Project } from "../../../../generated/moonlens.js";
import type { FromPlayer } from "../../../../worker/protocol.ts";
import { strings } from "../../base/strings.ts";
import { type Notice, notify } from "../notices.ts";
import { playSounds } from "../sound.ts";
import { isFirstRunOut } from "../wasmDownload.ts";
import { loading, noteLoaded, running } from "./loads.ts";
import { noteOutput } from "./output.ts";
import { disconnect, noteAnswer } from "./requests.ts";
import { noteSource, reveal } from "./reveal.ts";
import {
  checkedProject,
  hasHadScene,
  isAwaitingWasm,
  isBehind,
  isEdited,
  isFetchingPart,
  isPortrait,
  isStageBare,
  mode,
  replay,
  reselected,
  runningProject,
  stageHeight,
  stageWidth,
  syntaxError,
  view,
} from "./run.ts";
import { run, runOwedEdit } from "./scheduling.ts";

let lastWithScene: Project | undefined;

export function receive(message: FromPlayer): void {
  batch(() => {
    switch (message.kind) {
      case "loaded":
        return noteLoaded(message);
      case "replaying":
        replay.value = message.replay;
        if (message.replay) syntaxError.value = null;
        return;
      case "reselected":
        reselected.value = message.node;
        return;
      case "update":
        return noteUpdate(message);
      case "sounds":
        return playSounds(message.commands, runningProject.value);
      case "saved":
        return running?.onSave?.(message.save);
      case "answer":
        return noteAnswer(message.id, message.result);
      case "source":
        return noteSource(message.path, message.text);
      case "fetching":
        isFetchingPart.value = message.isFetching;
        return;
      case "unfetched":
        return noteLoss({
          text: strings.unfetched,
          action: { label: strings.tryAgain, act: retry },
        });
      case "crashed":
        return noteLoss({ text: strings.crashed(message.cause) });
    }
  });
}

function noteUpdate(update: FromPlayer & { kind: "update" }): void {
  const { frame, place, hasScene, unstaged } = update.view;
  mode.value = update.mode;
  view.value = update.view;
  noteOutput(update.console);
  isBehind.value = loading.size > 0 || update.mode === "seeking";
  if (hasScene) lastWithScene = running?.opened;
  if (update.mode !== "seeking")
    isStageBare.value = update.mode === "paused" && place !== null && !hasScene && !unstaged;
  if (frame > 0) {
    isPortrait.value = stageHeight.value > stageWidth.value;
    hasHadScene.value = lastWithScene === running?.opened;
  }
  // The editor must not leave the code that is being edited.
  const isByEdit = isEdited.value && !running?.isLeft;
  if (running && update.mode === "playing") running.isLeft = true;
  if (update.mode === "paused" && place && !isByEdit) reveal(place, false);
  runOwedEdit();
}

/** The next run starts a new worker. Starting it here could crash in a loop. */
function noteLoss(why: Omit<Notice, "tone">): void {
  disconnect();
  if (isAwaitingWasm.value) return;
  isFirstRunOut.value = true;
  loading.clear();
  replay.value = null;
  isBehind.value = false;
  mode.value = "stopped";
  view.value = null;
  checkedProject.value = null;
  isFetchingPart.value = false;
  notify({ tone: "problem", ...why });
}

function retry(): void {
  notify(null);
  run();
}
