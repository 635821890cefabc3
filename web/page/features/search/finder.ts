import { useEffect, useState } from "preact/hooks";
import type { File } from "../../../generated/moonlens.js";
import type { FromFinder, Questions, ToFinder } from "../../../worker/finder/protocol.ts";
import { wasmModule, wasmReady } from "../../core/base/wasm.ts";
import { causeOfFailure } from "../../core/base/workers.ts";
import { text } from "./strings.ts";

/** No honest search of the largest project takes so long. */
const MAX_SEARCH_MS = 15_000;
/** Images, sounds and bytecode have a zero among so many of their first bytes. */
const SNIFFED_BYTES = 512;

const byPath = new Intl.Collator("en", { numeric: true }).compare;

/** Asks a worker about a project's text, one question at a time. Each file is sent only once. */
export class Finder {
  #worker: Worker | undefined;
  #sent = new Map<string, Uint8Array>();
  #isAsking = false;
  #timer: number | undefined;

  /** A question that is still open when the next is asked is never answered. */
  ask<Name extends keyof Questions>(
    files: File[],
    question: Name,
    ...args: Parameters<Questions[Name]>
  ): Promise<ReturnType<Questions[Name]>> {
    this.cancel();
    const isNew = !this.#worker;
    this.#worker ??= new Worker(
      new URL("../../../worker/finder/finder.worker.ts", import.meta.url),
      {
        type: "module",
      },
    );
    const worker = this.#worker;
    const news = this.#news(files);
    this.#isAsking = true;

    return new Promise((resolve, reject) => {
      const fail = (cause: string) => {
        this.close();
        reject(new Error(cause));
      };
      wasmReady.then(() => {
        if (this.#worker !== worker) return;
        const module = isNew ? wasmModule : undefined;
        worker.postMessage({ module, files: news, question, args } satisfies ToFinder);
        this.#timer = window.setTimeout(fail, MAX_SEARCH_MS, text.tooSlow);
      });
      worker.onerror = (event) => fail(causeOfFailure(event));
      worker.onmessage = ({ data }: MessageEvent<FromFinder>) => {
        if ("failure" in data) return fail(data.failure);
        this.#endQuestion();
        resolve(data.answer as ReturnType<Questions[Name]>);
      };
    });
  }

  /** Drops the open question, if there is one. A busy worker can be stopped only by ending it. */
  cancel(): void {
    if (this.#isAsking) this.close();
  }

  close(): void {
    this.#endQuestion();
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#sent.clear();
  }

  #endQuestion(): void {
    clearTimeout(this.#timer);
    this.#isAsking = false;
  }

  #news(files: File[]): ToFinder["files"] {
    const texts = files.filter(({ bytes }) => !bytes.subarray(0, SNIFFED_BYTES).includes(0));
    texts.sort((one, other) => byPath(one.path, other.path));
    const news = texts.map((file) =>
      this.#sent.get(file.path) === file.bytes ? { path: file.path } : file,
    );
    this.#sent = new Map(texts.map(({ path, bytes }) => [path, bytes]));
    return news;
  }
}

/** A finder that lasts as long as a component. */
export function useFinder(): Finder {
  const [finder] = useState(() => new Finder());
  useEffect(() => () => finder.close(), []);
  return finder;
}
