// Between a file's bytes and the editor's text, which has no byte order mark and only "\n".

import { Text } from "@codemirror/state";

const BYTE_ORDER_MARK = "\uFEFF";

/** The text, unless some bytes mean nothing in this encoding. */
export function decodeExactly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Edited text as bytes, with the byte order mark and the line breaks that the file had. */
export function encodeLike(previous: Uint8Array, edited: string): Uint8Array {
  const old = new TextDecoder("utf-8", { ignoreBOM: true }).decode(previous);
  const mark = old.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const lineBreak = old.match(/\r?\n/)?.[0] ?? "\n";
  return new TextEncoder().encode(mark + edited.replaceAll("\n", lineBreak));
}

/**
 * Places count a file's characters as UTF-8. This finds such an offset in the same file shown in
 * another encoding: on the same line, and as far from the start of it, or else from the end.
 */
export function realigned(offset: number, original: Uint8Array, shown: Text): number {
  const counted = Text.of(new TextDecoder().decode(original).split(/\r\n?|\n/));
  const line = counted.lineAt(Math.min(offset, counted.length));
  const target = shown.line(Math.min(line.number, shown.lines));
  const head = line.text.slice(0, offset - line.from);
  if (target.text.startsWith(head)) return target.from + head.length;
  return Math.max(target.from, target.to - (line.to - offset));
}
