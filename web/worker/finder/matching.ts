// Finds a search's matches in one text.

import type { TextRange } from "../../generated/moonlens.js";
import type { Match, Search } from "./protocol.ts";

export type Found = TextRange & { insert?: string };

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
/** Anywhere but between two letters, so that `:new(` can be a whole word too. */
const WORD_EDGE = `(?:(?<!${LETTER})|(?!${LETTER}))`;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", "\\": "\\" };

/** How much of a line is shown before a match, and of the match and what follows. */
const MAX_BEFORE = 12;
const MAX_SHOWN = 100;

/** The regular expression that matches just this text. */
export function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Throws a `SyntaxError` for a bad regular expression. */
export function patternOf({ sought, matchesCase, isWholeWord, isRegex }: Search): RegExp {
  const source = isRegex ? sought : escaped(sought);
  const pattern = new RegExp(source, matchesCase ? "gmu" : "gimu");
  return isWholeWord ? new RegExp(`${WORD_EDGE}(?:${source})${WORD_EDGE}`, pattern.flags) : pattern;
}

export function* matchesIn(text: string, pattern: RegExp, search: Search): Generator<Found> {
  const { replacement, isRegex } = search;
  let end = -1;
  for (const match of text.matchAll(pattern)) {
    // `.*` matches a line, and then the nothing at its end.
    if (match[0] === "" && match.index === end) continue;
    end = match.index + match[0].length;
    const insert = isRegex && replacement ? expanded(replacement, match) : replacement;
    yield { from: match.index, to: end, insert };
  }
}

/** Fills in `$1`, `$<name>`, `$&` and `$$`, and reads `\n`, `\t` and `\\`. */
function expanded(template: string, match: RegExpExecArray): string {
  return template.replace(/\\([nt\\])|\$(?:(\d)|<(\w+)>|[$&])/g, (whole, letter, group, name) => {
    if (letter) return ESCAPES[letter] ?? whole;
    if (group) return group < match.length ? (match[group] ?? "") : whole;
    if (name) return match.groups?.[name] ?? "";
    return whole === "$&" ? match[0] : "$";
  });
}

/** Adds each match's line. They must be in order, so that the text is read only once. */
export function described(text: string, found: Found[]): Match[] {
  const endOfLine = (start: number) => {
    const end = text.indexOf("\n", start);
    return end < 0 ? text.length : end;
  };
  let [line, start, end] = [1, 0, endOfLine(0)];
  return found.map((match) => {
    const { from, to } = match;
    for (; end < from; line++) [start, end] = [end + 1, endOfLine(end + 1)];
    const lead = text.slice(Math.max(start, from - MAX_SHOWN), from).trimStart();
    return {
      ...match,
      line,
      before: lead.length > MAX_BEFORE ? `…${lead.slice(1 - MAX_BEFORE)}` : lead,
      text: text.slice(from, Math.min(to, end, from + MAX_SHOWN)),
      after: text.slice(to, Math.min(end, to + MAX_SHOWN)),
    };
  });
}
