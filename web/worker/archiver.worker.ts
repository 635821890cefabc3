// Opens or exports one project. It is then ended, which is the only way to give wasm memory back.

import { exportZip } from "../generated/moonlens.js";
import { projectInFolder, projectInZip } from "./picked.ts";
import type { ArchiveJob, FromArchiver } from "./protocol.ts";
import { startWasm, type WasmStart } from "./startWasm.ts";

type Request = WasmStart & { job: ArchiveJob };

const PROGRESS_STEPS = 100;

function post(message: FromArchiver): void {
  self.postMessage(message);
}

function progress(done: number, total: number): void {
  if (done % Math.ceil(total / PROGRESS_STEPS) === 0) post({ kind: "progress", done, total });
}

function perform(job: ArchiveJob): FromArchiver {
  switch (job.kind) {
    case "folder":
      return { kind: "opened", project: projectInFolder(job.files, progress) };
    case "zip":
      return { kind: "opened", project: projectInZip(job.file, progress) };
    case "export": {
      const bytes = exportZip(job.project) as Uint8Array<ArrayBuffer>;
      return { kind: "exported", zip: new Blob([bytes], { type: "application/zip" }) };
    }
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  try {
    startWasm(data);
    post(perform(data.job));
  } catch (error) {
    post({ kind: "refused", cause: (error as Error).message });
  }
};
