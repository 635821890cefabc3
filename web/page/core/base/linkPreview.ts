// Reads enough of a link to show it, with no wasm. Whatever runs is read by Rust's `decodeLink`.
// `docs/formats.md` gives the format.

import type { Dialect, File, Project } from "../../../generated/moonlens.js";

export type LinkPreview = {
  /** It lacks the settings that only a run needs. */
  project: Project;
  hasPosition: boolean;
  focus: string | undefined;
  poster: Uint8Array<ArrayBuffer> | undefined;
};

export type LinkFault = "cutOff" | "damaged" | "newer";

const VERSION = 2;
const MAX_UNPACKED_BYTES = 4 * 1024 * 1024;
/** A record's tag and its length. */
const HEADER_BYTES = 5;

export async function previewLink(fragment: string): Promise<LinkPreview | LinkFault> {
  const [, version, length, rest = ""] = fragment.match(/^#v(\d+)\.(\d+)\.(.*)/) ?? [];
  if (Number(version) > VERSION) return "newer";
  if (/^#v[\d.]*$/.test(fragment) || rest.length < Number(length)) return "cutOff";
  try {
    return previewOf(split(await unpack(rest.slice(0, Number(length)))));
  } catch {
    return "damaged";
  }
}

async function unpack(data: string): Promise<ArrayBuffer> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  // The last byte only keeps the link from ending in punctuation.
  const packed = Uint8Array.from(binary.slice(0, -1), (letter) => letter.charCodeAt(0));
  let room = MAX_UNPACKED_BYTES;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      room -= chunk.length;
      if (room < 0) throw new RangeError("the link is too large");
      output.enqueue(chunk);
    },
  });
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(unpacked.pipeThrough(limit)).arrayBuffer();
}

type LinkRecord = { tag: string; content: Uint8Array<ArrayBuffer> };

function split(unpacked: ArrayBuffer): LinkRecord[] {
  const [view, records] = [new DataView(unpacked), [] as LinkRecord[]];
  for (let at = 0; at < unpacked.byteLength; ) {
    const content = new Uint8Array(unpacked, at + HEADER_BYTES, view.getUint32(at + 1, true));
    records.push({ tag: String.fromCharCode(view.getUint8(at)), content });
    at += HEADER_BYTES + content.length;
  }
  return records;
}

function previewOf(records: LinkRecord[]): LinkPreview {
  const bytes = (tag: string) => records.find((record) => record.tag === tag)?.content;
  const text = (tag: string) => bytes(tag) && new TextDecoder().decode(bytes(tag));
  const project: Project = {
    files: records.filter(({ tag }) => tag === "f").map(({ content }) => fileOf(content)),
    main: text("m") ?? "",
    dialect: text("d") as Dialect,
    searchPaths: [],
    walkthrough: text("t"),
  };
  return { project, hasPosition: bytes("p") !== undefined, focus: text("v"), poster: bytes("i") };
}

function fileOf(content: Uint8Array): File {
  const end = content.indexOf(0);
  return {
    path: new TextDecoder().decode(content.subarray(0, end)),
    bytes: content.slice(end + 1),
  };
}
