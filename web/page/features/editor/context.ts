import type { EditorState } from "@codemirror/state";

/** Code is seldom longer than this, in characters. What is longer is data, with few variables. */
const MAX_WHOLE_LENGTH = 300_000;
const KEPT_LINES = 300;

/**
 * The text up to a position, for the worker to tell what may follow. Of a huge file it is only the
 * first lines and the nearest, so that a key costs no more there.
 */
export function textBefore({ doc }: EditorState, position: number): string {
  const { number } = doc.lineAt(position);
  if (position <= MAX_WHOLE_LENGTH || number <= 2 * KEPT_LINES) return doc.sliceString(0, position);
  const [head, tail] = [doc.line(KEPT_LINES + 1), doc.line(number - KEPT_LINES)];
  return doc.sliceString(0, head.from) + doc.sliceString(tail.from, position);
}
