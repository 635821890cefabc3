// Does one job for a lesson, and is then ended.

import {
  fetchPartsWith,
  findMoment,
  initSync,
  type Language,
  markSolution,
  type Project,
} from "../generated/moonlens.js";
import { fetchPart } from "./fetchPart.ts";

export type CheckerJob =
  | { kind: "mark"; solution: Project; bundle: Project; language: Language }
  | { kind: "locate"; project: Project; line: number; key: string | undefined };

type Request = { module: WebAssembly.Module; job: CheckerJob };

self.onmessage = ({ data: { module, job } }: MessageEvent<Request>) => {
  try {
    initSync({ module });
    fetchPartsWith(fetchPart);
    const result =
      job.kind === "mark"
        ? markSolution(job.solution, job.bundle, job.language)
        : findMoment(job.project, job.line, job.key);
    self.postMessage({ result });
  } catch (error) {
    self.postMessage({ cause: (error as Error).message });
  }
};
