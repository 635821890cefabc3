import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua as mode } from "@codemirror/legacy-modes/mode/lua";
import { tags } from "@lezer/highlight";

const LITERALS = ["true", "false", "nil"];

/** The stock mode, taught to tell calls, `self` and literals from other names. */
const language = StreamLanguage.define({
  ...mode,
  token(stream, state) {
    const style = mode.token(stream, state);
    if (style === "keyword" && LITERALS.includes(stream.current())) return "atom";
    if (style !== "variable" && style !== "builtin") return style;
    // The mode reads "a.b.c" as one name.
    const dot = stream.current().indexOf(".");
    if (dot > 0) stream.backUp(stream.current().length - dot);
    if (stream.current() === "self") return "variableName.special";
    return stream.match(/^\s*[("{]/, false) ? "variableName.function" : "variable";
  },
  languageData: {
    indentOnInput: /^\s*(end|until|else|elseif|\)|\})$/,
    commentTokens: { line: "--" },
  },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: [tags.number, tags.atom], color: "var(--code-literal)" },
  { tag: tags.special(tags.variableName), color: "var(--code-literal)" },
  { tag: tags.function(tags.variableName), color: "var(--code-function)" },
  { tag: tags.comment, color: "var(--code-comment)" },
]);

export const lua = [language, syntaxHighlighting(colours)];
