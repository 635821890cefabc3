// Reading a file's bytes as text, for the page and its workers alike.

/** The text, unless some bytes mean nothing in this encoding. */
export function decodeExactly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A file's text as the editor has it, and as places count it. */
export function editorText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

/** Whether a file that is not a script can be shown as text. */
export function isPlainText(bytes: Uint8Array): boolean {
  return !bytes.includes(0) && decodeExactly(bytes, "utf-8") !== undefined;
}

/** The offset of a line, which counts from 1. */
export function startOfLine(text: string, line: number): number {
  const above = text.split("\n", Math.max(line - 1, 0));
  return above.reduce((sum, each) => sum + each.length + 1, 0);
}
