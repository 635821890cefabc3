// The page shows before the wasm has come. Whatever calls into it either waits for `wasmReady`, or
// is offered only once `hasWasm` is true. `docs/architecture.md` has the order of a first visit.

import { signal } from "@preact/signals";
import init, { refuseIn } from "../../../generated/moonlens.js";
import url from "../../../generated/moonlens_bg.wasm?url";
import { language } from "./language.ts";
import { strings } from "./strings.ts";

/** From `vite.config.ts`. A host that compresses tells only the size of what it sends. */
declare const WASM_BYTES: number;

/** Compiled once, for the page's own instance (links and file names) and for every worker. */
export let wasmModule: WebAssembly.Module;

export const hasWasm = signal(false);

/** How much of it has come, from 0 to 1. */
export const wasmProgress = signal(0);

/** It fetches nothing, and never rejects: after a failed download, it waits for the next. */
export const wasmReady = new Promise<void>((resolve) => {
  hasWasm.subscribe((has) => has && resolve());
});

let loading: Promise<void> | undefined;

/** After a failure, the next call tries again. */
export function loadWasm(): Promise<void> {
  loading ??= instantiate().catch((error: Error) => {
    loading = undefined;
    throw new Error(strings.notLoaded(error.message));
  });
  return loading;
}

async function instantiate(): Promise<void> {
  wasmProgress.value = 0;
  const { body, ok, status } = await fetch(url);
  if (!ok || !body) throw new Error(`HTTP ${status}`);
  // Streaming insists on this type, which many static hosts do not know.
  const headers = { "content-type": "application/wasm" };
  const counted = new Response(body.pipeThrough(progressCounter()), { headers });
  wasmModule = await WebAssembly.compileStreaming(counted);
  await init({ module_or_path: wasmModule });
  refuseIn(language);
  hasWasm.value = true;
}

function progressCounter(): TransformStream<Uint8Array, Uint8Array> {
  let received = 0;
  return new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      wasmProgress.value = received / WASM_BYTES;
      output.enqueue(chunk);
    },
  });
}
