// Runs a lesson's checks and finds its moments, in a worker of their own: a solution may spin.

import type { Marking, Moment, Project } from "../../../generated/moonlens.js";
import type { CheckerJob } from "../../../worker/checker.worker.ts";
import { language } from "../../core/base/language.ts";
import { wasmModule } from "../../core/base/wasm.ts";

export function mark(solution: Project, bundle: Project): Promise<Marking> {
  return runJob({ kind: "mark", solution, bundle, language });
}

export function locate(project: Project, line: number, key?: string): Promise<Moment | null> {
  return runJob({ kind: "locate", project, line, key });
}

function runJob<Result>(job: CheckerJob): Promise<Result> {
  const worker = new Worker(new URL("../../../worker/checker.worker.ts", import.meta.url), {
    type: "module",
  });
  return new Promise<Result>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<{ result: Result } | { cause: string }>) =>
      "cause" in data ? reject(new Error(data.cause)) : resolve(data.result);
    worker.onerror = (event) => reject(new Error(event.message));
    worker.postMessage({ module: wasmModule, job });
  }).finally(() => worker.terminate());
}
