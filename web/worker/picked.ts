// Reading the files that a user has chosen or dropped, which only a worker can do without waiting.

import { openFolder, openZip, type Project } from "../generated/moonlens.js";
import type { PickedFile } from "./protocol.ts";

declare const FileReaderSync: new () => {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
  readAsText(blob: Blob): string;
};

type Progress = (done: number, total: number) => void;

export function readBytes(blob = new Blob()): Uint8Array {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
}

export function readText(blob: Blob): string {
  return new FileReaderSync().readAsText(blob);
}

export function projectInFolder(files: PickedFile[], progress: Progress = () => {}): Project {
  const entries = files.map(({ path, file }) => ({ path, size: file.size }));
  return openFolder(entries, (index) => readBytes(files[index]?.file), progress);
}

export function projectInZip(file: File, progress: Progress = () => {}): Project {
  return openZip(file.size, () => readBytes(file), progress);
}
