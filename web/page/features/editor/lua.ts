import {
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua as mode } from "@codemirror/legacy-modes/mode/lua";
import { tags } from "@lezer/highlight";
import { indentOf, type Nesting, nestingAfter, REINDENTED } from "./indentation.ts";
import { NAME } from "./names.ts";

const WORD = new RegExp(`^${NAME}`, "u");
const LITERAL = /^(true|false|nil)$/;
const KEYWORD =
  /^(and|break|do|else|elseif|end|for|function|if|in|local|not|or|repeat|return|then|until|while)$/;

/** `cur` is the stock mode's: the function that reads code, or a string or comment that is open. */
type State = { cur: unknown; nesting: Nesting };

const stockState = () => mode.startState?.(0) as Pick<State, "cur">;
const READING_CODE = stockState().cur;

/** The stock mode reads strings, comments and numbers. It would take `end--note` for one name. */
const language = StreamLanguage.define<State>({
  name: "lua",
  startState: () => ({ ...stockState(), nesting: null }),
  token(stream, state) {
    const isCode = state.cur === READING_CODE;
    const isWord = isCode && stream.match(WORD);
    const style = isWord ? styleOfWord(stream) : mode.token(stream, state);
    if (isCode) state.nesting = nestingAfter(state.nesting, stream.current(), stream.indentation());
    return style;
  },
  indent: ({ cur, nesting }, line, { unit }) =>
    cur === READING_CODE ? indentOf(nesting, line, unit) : null,
  languageData: { indentOnInput: REINDENTED, commentTokens: { line: "--" } },
});

function styleOfWord(stream: StringStream): string {
  const word = stream.current();
  if (KEYWORD.test(word)) return "keyword";
  if (LITERAL.test(word)) return "atom";
  if (word === "self") return "variableName.special";
  return stream.match(/^\s*[("{]/, false) ? "variableName.function" : "variable";
}

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: [tags.number, tags.atom], color: "var(--code-literal)" },
  { tag: tags.special(tags.variableName), color: "var(--code-literal)" },
  { tag: tags.function(tags.variableName), color: "var(--code-function)" },
  { tag: tags.comment, color: "var(--code-comment)" },
]);

export const lua = [language, syntaxHighlighting(colours)];
