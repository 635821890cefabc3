import { checkedPart, urlOfPart } from "../parts.ts";

export class PartUnavailable extends Error {}

/** Blocks the worker, because the program that needs the part is in the middle of a call. */
export function fetchPart(name: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", urlOfPart(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    return checkedPart(name, request.response);
  } catch {
    throw new PartUnavailable(`could not download the ${name} part of the engine`);
  }
}
