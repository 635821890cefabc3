// Hands jobs to the checker's workers. Each job has a worker to itself, so none waits for another.

import type { CheckerJobs, FromChecker, ToChecker } from "../../../worker/checker.worker.ts";
import { language } from "../../core/base/language.ts";
import { wasmModule } from "../../core/base/wasm.ts";
import { causeOfFailure } from "../../core/base/workers.ts";
import { text } from "./strings.ts";

/** Fuel ends every run. This is for work that fuel might count too cheaply. */
const MAX_JOB_SECONDS = 120;
/** How long a worker waits for another job. Ending it is the only way to give its memory back. */
const IDLE_MS = 2000;

const idle = new Map<Worker, number>();

export async function work<Job extends keyof CheckerJobs>(
  job: Job,
  ...args: Parameters<CheckerJobs[Job]>
): Promise<ReturnType<CheckerJobs[Job]>> {
  const worker = takeWorker();
  let watchdog: number | undefined;
  const reply = await new Promise<FromChecker>((resolve) => {
    const giveUp = () => resolve({ cause: text.tooSlow(MAX_JOB_SECONDS) });
    watchdog = window.setTimeout(giveUp, MAX_JOB_SECONDS * 1000);
    worker.onmessage = ({ data }: MessageEvent<FromChecker>) => resolve(data);
    worker.onerror = (event) => resolve({ cause: causeOfFailure(event) });
    worker.postMessage({ module: wasmModule, language, job, args } satisfies ToChecker);
  });
  clearTimeout(watchdog);
  if ("cause" in reply) {
    // It may have crashed, which the next job must not suffer for.
    worker.terminate();
    throw new Error(reply.cause);
  }
  const end = () => idle.delete(worker) && worker.terminate();
  idle.set(worker, window.setTimeout(end, IDLE_MS));
  return reply.result as ReturnType<CheckerJobs[Job]>;
}

function takeWorker(): Worker {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  return new Worker(new URL("../../../worker/checker.worker.ts", import.meta.url), {
    type: "module",
  });
}
