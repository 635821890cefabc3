import {
  defineLanguageFacet,
  HighlightStyle,
  Language,
  syntaxHighlighting,
} from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { parser } from "@lezer/markdown";

const colours = HighlightStyle.define([
  { tag: tags.heading, color: "var(--code-keyword)", fontWeight: "bold" },
  { tag: tags.strong, fontWeight: "bold" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: tags.monospace, color: "var(--code-string)" },
  { tag: [tags.link, tags.url], color: "var(--code-function)" },
]);

/** CodeMirror's own package for Markdown would bring HTML, CSS and JavaScript with it. */
export const markdownMode = [
  new Language(defineLanguageFacet(), parser, [], "markdown"),
  syntaxHighlighting(colours),
];
