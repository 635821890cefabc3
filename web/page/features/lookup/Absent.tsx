import { text } from "./strings.ts";

/** Between the words of a name, as in `getChild`, `get_child` or `getGLProgram`. */
const BETWEEN_WORDS = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=[a-z\d]_)(?=[a-z\d])/;

/** Says that a card lacks a key. A key too long for the card wraps between its words. */
export function Absent({ sought }: { sought: string }) {
  const words = text.absent(sought).split(BETWEEN_WORDS);
  return (
    <span class="hop-absent">
      {words.flatMap((word, at) => (at > 0 ? [<wbr key={at} />, word] : word))}
    </span>
  );
}
