// Files from and to the user's disk.

import { checkSizes, type Project } from "../../../generated/moonlens.js";
import type { ArchiveJob, FromArchiver } from "../../../worker/protocol.ts";
import { download } from "../../core/base/download.ts";
import { filesUnder } from "../../core/base/dropping.ts";
import { language } from "../../core/base/language.ts";
import { wasmModule, wasmReady } from "../../core/base/wasm.ts";
import { causeOfFailure } from "../../core/base/workers.ts";
import { causeOf, type Notice, notice, notify, notifyOfError } from "../../core/state/notices.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import { addFiles, openProject, undoably } from "../../core/state/workspace.ts";
import { isClass, wantedClass } from "../../core/storage/classes.ts";
import { addProject } from "../../core/storage/state.ts";
import { reportOmissionsOnExport, reportOmissionsOnOpen } from "./omissions.ts";
import { text } from "./strings.ts";

/** The worker of the last opening. A later opening ends it, but an export always finishes. */
let opener: Worker | undefined;

export function openPickedFolder(files: File[]): void {
  const name = files[0]?.webkitRelativePath.split("/")[0] ?? "";
  const picked = files.map((file) => ({ path: file.webkitRelativePath, file }));
  open(name, { kind: "folder", files: picked });
}

export function openZip([file]: File[]): void {
  if (file) open(file.name, { kind: "zip", file });
}

export async function addPickedFiles(files: File[]): Promise<void> {
  const read = async (file: File) => ({
    path: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  try {
    await wasmReady;
    checkSizes(Float64Array.from(files, (file) => file.size));
    addFiles(await Promise.all(files.map(read)));
  } catch (error) {
    notifyOfError(error);
  }
}

/** Folders and a zip are opened as a project; other files join the open one. */
export async function receiveDrop(transfer: DataTransfer): Promise<void> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files = [...transfer.files];
  if (!entries.some((entry) => entry.isDirectory)) {
    const isZip = files.length === 1 && /\.zip$/i.test(files[0]?.name ?? "");
    return isZip ? openZip(files) : addPickedFiles(files);
  }
  const name = entries.map((entry) => entry.name).join(", ");
  notify({ tone: "working", text: text.opening(name) });
  try {
    open(name, { kind: "folder", files: (await Promise.all(entries.map(filesUnder))).flat() });
  } catch (error) {
    notify({ tone: "problem", text: text.cannotOpen(name, causeOf(error)) });
  }
}

export function exportZip(name: string, project: Project): void {
  const working: Notice = { tone: "working", text: text.exporting };
  notify(working);
  startJob({ kind: "export", project }, (answer) => {
    if (answer.kind === "refused") notifyOfError(answer.cause);
    if (answer.kind !== "exported") return;
    download(answer.zip, `${name}.zip`);
    if (notice.value === working) notify(null);
    reportOmissionsOnExport(`${name}.zip`, project);
  });
}

function open(name: string, job: ArchiveJob): void {
  const opening = text.opening(name);
  notify({ tone: "working", text: opening });
  opener?.terminate();
  opener = startJob(job, (answer) => {
    switch (answer.kind) {
      case "progress":
        return notify({ tone: "working", text: opening, progress: answer.done / answer.total });
      case "refused":
        return notify({ tone: "problem", text: text.cannotOpen(name, answer.cause) });
      case "opened":
        if (isClass(answer.project)) {
          wantedClass.value = addProject(name.replace(/\.zip$/i, ""), answer.project);
          return notify(null);
        }
        undoably(text.opened(name, answer.project.files.length), () =>
          openProject(answer.project, { kind: "own", name: name.replace(/\.zip$/i, "") }),
        );
        reportOmissionsOnOpen(answer.project);
        return run();
    }
  });
}

function startJob(job: ArchiveJob, receive: (answer: FromArchiver) => void): Worker {
  const archiver = new Worker(new URL("../../../worker/archiver.worker.ts", import.meta.url), {
    type: "module",
  });
  archiver.onmessage = ({ data }: MessageEvent<FromArchiver>) => {
    if (data.kind !== "progress") archiver.terminate();
    receive(data);
  };
  archiver.onerror = (event) => receive({ kind: "refused", cause: causeOfFailure(event) });
  wasmReady.then(() => archiver.postMessage({ module: wasmModule, language, job }));
  return archiver;
}
