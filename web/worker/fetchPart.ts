import { urlOfPart } from "../parts.ts";

export class PartUnavailable extends Error {}

/** Blocks the worker, because the program that needs the part is in the middle of a call. */
export function fetchPart(name: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", urlOfPart(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    // Some hosts answer for a missing file with a page of their own, and call that a success.
    if (WebAssembly.validate(request.response)) return request.response;
  } catch {
    // The network failed, which is told below.
  }
  throw new PartUnavailable(`could not download the ${name} part of the engine`);
}
