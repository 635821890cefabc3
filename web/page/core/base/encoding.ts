// Between a file's bytes and the editor's text, which has no byte order mark and only "\n".

import { Text } from "@codemirror/state";
import { editorText } from "../../../text.ts";

const BYTE_ORDER_MARK = Uint8Array.of(0xef, 0xbb, 0xbf);
const [CR, LF] = [13, 10];

const encoder = new TextEncoder();

/** The bytes of each piece of a text that has been encoded, for each kind of line break. */
const encodedPieces = {
  "\n": new WeakMap<Text, Uint8Array>(),
  "\r\n": new WeakMap<Text, Uint8Array>(),
};
type LineBreak = keyof typeof encodedPieces;

const edits = new WeakSet<Uint8Array>();

/** Edited text as bytes, with the byte order mark and the line breaks that the file had. */
export function encodeLike(previous: Uint8Array, edited: string | Text): Uint8Array {
  const hasMark = BYTE_ORDER_MARK.every((byte, at) => previous[at] === byte);
  const lineBreak = previous[previous.indexOf(LF) - 1] === CR ? "\r\n" : "\n";
  const text = typeof edited === "string" ? Text.of(edited.split("\n")) : edited;
  const bytes = joined([...(hasMark ? [BYTE_ORDER_MARK] : []), ...piecesOf(text, lineBreak)]);
  edits.add(bytes);
  return bytes;
}

/** Whether these bytes came from `encodeLike`, and so are text without being looked at. */
export function isEdited(bytes: Uint8Array): boolean {
  return edits.has(bytes);
}

/** A text is a tree that shares all but a few nodes with the last one, so a key encodes only those. */
function piecesOf(text: Text, lineBreak: LineBreak): Uint8Array[] {
  if (!text.children) return [encoder.encode(text.sliceString(0, text.length, lineBreak))];
  const [known, separator] = [encodedPieces[lineBreak], encoder.encode(lineBreak)];
  const pieces = text.children.flatMap((child) => {
    const bytes = known.get(child) ?? joined(piecesOf(child, lineBreak));
    known.set(child, bytes);
    return [separator, bytes];
  });
  return pieces.slice(1);
}

function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let end = 0;
  for (const piece of pieces) {
    whole.set(piece, end);
    end += piece.length;
  }
  return whole;
}

/**
 * Places count a file's characters as UTF-8. This finds such an offset in the same file shown in
 * another encoding: on the same line, and as far from the start of it, or else from the end.
 */
export function realigned(offset: number, original: Uint8Array, shown: Text): number {
  const counted = Text.of(editorText(original).split("\n"));
  const line = counted.lineAt(Math.min(offset, counted.length));
  const target = shown.line(Math.min(line.number, shown.lines));
  const head = line.text.slice(0, offset - line.from);
  if (target.text.startsWith(head)) return target.from + head.length;
  return Math.max(target.from, target.to - (line.to - offset));
}
