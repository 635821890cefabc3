// Opens or exports one project. It is then ended, which is the only way to give wasm memory back.

import {
  exportZip,
  initSync,
  type Language,
  openFolder,
  openZip,
  refuseIn,
} from "../generated/moonlens.js";
import type { ArchiveJob, FromArchiver } from "./protocol.ts";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

type Request = { module: WebAssembly.Module; language: Language; job: ArchiveJob };

const PROGRESS_STEPS = 100;

function post(message: FromArchiver): void {
  self.postMessage(message);
}

function read(blob = new Blob()): Uint8Array {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
}

function progress(done: number, total: number): void {
  if (done % Math.ceil(total / PROGRESS_STEPS) === 0) post({ kind: "progress", done, total });
}

function perform(job: ArchiveJob): FromArchiver {
  switch (job.kind) {
    case "folder": {
      const entries = job.files.map(({ path, file }) => ({ path, size: file.size }));
      const project = openFolder(entries, (index) => read(job.files[index]?.file), progress);
      return { kind: "opened", project };
    }
    case "zip":
      return { kind: "opened", project: openZip(job.file.size, () => read(job.file), progress) };
    case "export": {
      const bytes = exportZip(job.project) as Uint8Array<ArrayBuffer>;
      return { kind: "exported", zip: new Blob([bytes], { type: "application/zip" }) };
    }
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  try {
    initSync({ module: data.module });
    refuseIn(data.language);
    post(perform(data.job));
  } catch (error) {
    post({ kind: "refused", cause: (error as Error).message });
  }
};
