// When the project runs: on request, when typing has paused, and as often as a drag can be shown.

import { effect } from "@preact/signals";
import { downloadWasm, tierToRun } from "../wasmDownload.ts";
import { canKeepMoment, loading, sendLoad } from "./loads.ts";
import { connect, send, sendEarlyQueries } from "./requests.ts";
import { isAwaitingWasm, isBehind, isRunDue, navigations, replay } from "./run.ts";

const RUN_AFTER_TYPING_MS = 450;
/** Between two edits of a drag, which is time enough to paint the first. */
const RUN_AFTER_DRAGGING_MS = 25;

let timer: number | undefined;
let isComposing = false;
let isEditingLive = false;
/** Whether a live edit is waiting for the run before it to show. */
let isEditOwed = false;

/** Starts the project afresh. */
export function run(): void {
  downloadWasm();
  load(false);
}

/** Runs the project as an edit, which keeps the moment if it can. */
export function runEdit(): void {
  load(canKeepMoment());
}

/** Makes an edit that is one of many, as in a drag. Each shows as soon as the one before it has. */
export function editLive(edit: () => void): void {
  isEditingLive = true;
  try {
    edit();
  } finally {
    isEditingLive = false;
  }
}

/** Holds runs back while an input method is part-way through a word. */
export function setComposing(composing: boolean): void {
  isComposing = composing;
  runSoon();
}

export function noteEdit(): void {
  // A live edit lets a quick replay finish, or a steady drag would never show anything.
  isEditOwed = isEditingLive && !replay.value;
  if (!isEditOwed && loading.size > 0) send({ kind: "cancelEdit" });
  replay.value = null;
  runSoon(isEditOwed && !isBehind.value ? 0 : RUN_AFTER_TYPING_MS);
}

/** Lets a live edit go ahead, once the run before it shows. */
export function runOwedEdit(): void {
  if (!isEditOwed || isBehind.value) return;
  isEditOwed = false;
  runSoon(RUN_AFTER_DRAGGING_MS);
}

/** Holds the first run back until the wasm has come. */
export function awaitWasm(): void {
  isAwaitingWasm.value = true;
  // The worker's script comes beside the wasm, and not a round trip after it.
  connect();
  const begin = () => {
    isAwaitingWasm.value = false;
    clearTimeout(timer);
    isRunDue.value = false;
    sendLoad(false);
    sendEarlyQueries();
  };
  const stopWaiting = effect(() => {
    if (!tierToRun.value.hasCome.value) return;
    stopWaiting();
    // All else that waits for the wasm goes first, since Rust may yet correct what is open.
    setTimeout(begin);
  });
}

function runSoon(delay = RUN_AFTER_TYPING_MS): void {
  clearTimeout(timer);
  isRunDue.value = !isComposing;
  if (!isComposing) timer = window.setTimeout(runEdit, delay);
}

function load(isEdit: boolean): void {
  clearTimeout(timer);
  isEditOwed = false;
  navigations.value = navigations.peek() + 1;
  isBehind.value = true;
  isRunDue.value = false;
  if (!isAwaitingWasm.peek()) sendLoad(isEdit);
}
