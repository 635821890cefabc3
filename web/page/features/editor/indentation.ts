// A line is indented one level from the line that opened the innermost block or bracket around it.
// However many openers that line has, as in `class("X", function()`, they indent once, and a line
// that begins with a closer stands under the line of its opener.

/** The blocks and brackets that are open, innermost first. */
export type Nesting = { opener: string; indent: number; outer: Nesting } | null;

const BRACKETS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };
const CLOSER = /^\s*((end|until|else|elseif)\b|[)\]}])/;

/** A line that has just come to begin with a closer, or has just stopped, as `ending` does. */
export const REINDENTED = /^\s*((end|until|else|elseif)\w?|[)\]}])$/;

/** What is open after `token`, which is code, on a line that is indented by `indent`. */
export function nestingAfter(nesting: Nesting, token: string, indent: number): Nesting {
  switch (token) {
    case "(":
    case "[":
    case "{":
    case "function":
    case "if":
    case "repeat":
    case "for":
    case "while":
      return { opener: token, indent, outer: nesting };
    case "do":
      // A loop's body belongs to its first line, however many lines its heading takes.
      return nesting?.opener === "for" || nesting?.opener === "while"
        ? { ...nesting, opener: token }
        : { opener: token, indent, outer: nesting };
    case ")":
    case "]":
    case "}":
      return nesting && nesting.opener === BRACKETS[token] ? nesting.outer : nesting;
    case "end":
    case "until":
      return innermostBlock(nesting)?.outer ?? null;
    default:
      return nesting;
  }
}

export function indentOf(nesting: Nesting, line: string, unit: number): number {
  if (!nesting) return 0;
  return CLOSER.test(line) ? nesting.indent : nesting.indent + unit;
}

/** A bracket that was left open ends with the block around it. */
function innermostBlock(nesting: Nesting): Nesting {
  let block = nesting;
  while (block && Object.values(BRACKETS).includes(block.opener)) block = block.outer;
  return block;
}
