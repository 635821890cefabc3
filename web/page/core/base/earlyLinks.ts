// Links for the time before the wasm has come, so that one can be shown, and typing can be kept.
// `docs/formats.md` gives the format, and `tests/command/early-links.spec.ts` holds this to Rust.
// It does not judge the project that it reads: Rust does that before anything runs.

import type { Dialect, File, Framework, Project } from "../../../generated/moonlens.js";

export type Linked = { project: Project; position?: string; focus?: string };

export type LinkPreview = Linked & { poster?: Uint8Array<ArrayBuffer> };

export type LinkFault = "cutOff" | "damaged" | "newer";

const VERSION = 2;
const MAX_UNPACKED_BYTES = 4 * 1024 * 1024;
/** A record's tag and its length. */
const HEADER_BYTES = 5;

/** The scripts that make a project of version 1 run on Moonlens's framework. */
const IN_SHARED_FOLDER = /(^|\/)(cocos|framework|moonlens|mvc)\/.*\.lua$/i;
const SHARED_MODULE = /(^|\/)(cjson|cocos2d|cocos2dconstants|cocostudio|lfs|socket)\.lua$/i;

export function frameworkOfVersion1(files: { path: string }[]): Framework {
  const isShared = files.some(
    ({ path }) => IN_SHARED_FOLDER.test(path) || SHARED_MODULE.test(path),
  );
  return isShared ? "moonlens" : "project";
}

/** `fragment` may lack its `#`. */
export async function previewLink(fragment: string): Promise<LinkPreview | LinkFault> {
  const [, version, length, rest = ""] = fragment.match(/^#?v(\d+)\.(\d+)\.(.*)/) ?? [];
  if (Number(version) > VERSION) return "newer";
  if (/^#?v[\d.]*$/.test(fragment) || rest.length < Number(length)) return "cutOff";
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
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  // A `Response` could read it, but Firefox would log each damaged link as an error of the page's.
  const reader = unpacked.getReader();
  const chunks: BlobPart[] = [];
  let room = MAX_UNPACKED_BYTES;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    room -= read.value.length;
    if (room < 0) throw new RangeError("the link is too large");
    chunks.push(read.value);
  }
  return new Blob(chunks).arrayBuffer();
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
  const all = (tag: string) => records.filter((it) => it.tag === tag).map((it) => it.content);
  const text = (tag: string) => all(tag).map(textOf)[0];
  const files = all("f").map(fileOf);
  const size = all("r").map((content) => new DataView(content.slice().buffer))[0];
  const project: Project = {
    files,
    main: text("m") ?? "",
    dialect: text("d") as Dialect,
    searchPaths: all("s").map(textOf),
    resolution: size && { width: size.getUint32(0, true), height: size.getUint32(4, true) },
    framework: (text("w") as Framework | undefined) ?? frameworkOfVersion1(files),
    walkthrough: text("t"),
  };
  return { project, position: text("p"), focus: text("v"), poster: all("i")[0] };
}

function fileOf(content: Uint8Array): File {
  const end = content.indexOf(0);
  return { path: textOf(content.subarray(0, end)), bytes: content.slice(end + 1) };
}

function textOf(content: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(content);
}

/** A link that is not compressed. A closing tab cannot wait for the browser's compressor. */
export function unpackedLink(project: Project): string {
  const { dialect, main, searchPaths, resolution, framework, files, walkthrough } = project;
  const record = (tag: string, content: Binary) => tag + littleEndian(content.length, 4) + content;
  const records = [
    record("d", dialect),
    record("m", utf8(main)),
    ...searchPaths.map((folder) => record("s", utf8(folder))),
    resolution
      ? record("r", littleEndian(resolution.width, 4) + littleEndian(resolution.height, 4))
      : "",
    record("w", framework ?? "project"),
    ...files.map(({ path, bytes }) => record("f", `${utf8(path)}\0${binary(bytes)}`)),
    walkthrough === undefined ? "" : record("t", utf8(walkthrough)),
  ].join("");
  if (records.length > MAX_UNPACKED_BYTES) throw new RangeError("the link is too large");
  const base64 = btoa(`${storedZlib(records)}\0`);
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `v${VERSION}.${data.length}.${data}`;
}

/** Bytes as `btoa` takes them, one to a character. */
type Binary = string;

function binary(bytes: Uint8Array): Binary {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function utf8(text: string): Binary {
  return binary(new TextEncoder().encode(text));
}

function littleEndian(number: number, length: number): Binary {
  return binary(Uint8Array.from({ length }, (_, at) => number >>> (8 * at)));
}

/** A zlib stream (RFC 1950) of stored blocks (RFC 1951). */
function storedZlib(data: Binary): Binary {
  const blocks = (data.match(/.{1,65535}/gs) ?? []).map((block, at, { length }) => {
    const isLast = at === length - 1 ? "\x01" : "\0";
    return isLast + littleEndian(block.length, 2) + littleEndian(~block.length, 2) + block;
  });
  return `\x78\x01${blocks.join("")}${adler32(data)}`;
}

function adler32(data: Binary): Binary {
  let [low, high] = [1, 0];
  for (let at = 0; at < data.length; at++) {
    low = (low + data.charCodeAt(at)) % 65521;
    high = (high + low) % 65521;
  }
  return binary(Uint8Array.of(high >> 8, high, low >> 8, low));
}
