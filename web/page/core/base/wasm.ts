// The page shows before the wasm has come, and the wasm comes in three tiers. Whatever calls into it
// either waits for a tier to be `ready`, or is offered only once it `hasCome`. `docs/architecture.md`
// has the order of a first visit.

import { signal } from "@preact/signals";
import init, { fetchPartsWith, omitChinese, refuseIn } from "../../../generated/moonlens.js";
import url from "../../../generated/moonlens_bg.wasm?url";
import { checkedPart, isSplit, urlOfPart } from "../../../parts.ts";
import { language } from "./language.ts";
import { strings } from "./strings.ts";

/** From `vite.config.ts`. A host that compresses tells only the size of what it sends. */
declare const WASM_BYTES: number;

export class Tier {
  readonly hasCome = signal(false);
  /** It fetches nothing, and never rejects: after a failed download, it waits for the next. */
  readonly ready = new Promise<void>((resolve) => {
    this.hasCome.subscribe((has) => has && resolve());
  });
  readonly #download: () => Promise<unknown>;
  #loading: Promise<void> | undefined;

  constructor(download: () => Promise<unknown>) {
    this.#download = download;
  }

  /** After a failure, the next call tries again. */
  load(): Promise<void> {
    this.#loading ??= this.#download().then(
      () => {
        this.hasCome.value = true;
      },
      (error) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }
}

/** The main file, which is all that a worker needs from the page, and the sentences that it says. */
export const machineTier = new Tier(() =>
  Promise.all([instantiate().catch(explain), language === "zh" && fetchAhead("chinese")]),
);

/** With it, the page can read and write links. */
export const linksTier = new Tier(() => Promise.all([machineTier.load(), fetchAhead("links")]));

/** With it, the page can make any of its calls. */
export const lastTier = new Tier(() =>
  Promise.all([linksTier.load(), ...["library", "common", "page"].map(fetchAhead)]),
);

export const { hasCome: hasWasm, ready: wasmReady } = lastTier;

/** Compiled once, for the page's own instance and for every worker. */
export let wasmModule: WebAssembly.Module;

/** How much of the main file has come, from 0 to 1. */
export const wasmProgress = signal(0);

/** The page's thread cannot wait in the middle of a call, so it has only these. */
const parts = new Map<string, ArrayBuffer>();

async function instantiate(): Promise<void> {
  wasmProgress.value = 0;
  const { body } = await download(url);
  // Streaming insists on this type, which many static hosts do not know.
  const headers = { "content-type": "application/wasm" };
  const counted = new Response(body?.pipeThrough(progressCounter()), { headers });
  wasmModule = await WebAssembly.compileStreaming(counted);
  await init({ module_or_path: wasmModule });
  fetchPartsWith((name) => parts.get(name) ?? explain(new Error(name)));
  refuseIn(language);
  if (language === "en") omitChinese();
}

async function fetchAhead(name: string): Promise<void> {
  if (!isSplit || parts.has(name)) return;
  try {
    const bytes = await (await download(urlOfPart(name))).arrayBuffer();
    parts.set(name, checkedPart(name, bytes));
  } catch (error) {
    explain(error as Error);
  }
}

async function download(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

function explain({ message }: Error): never {
  throw new Error(strings.notLoaded(message));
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
