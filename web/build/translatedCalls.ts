import { type ESTree, type Plugin, parseSync, Visitor } from "vite";
import type { Language } from "../generated/moonlens.js";
import { languageOf } from "./languages.ts";

/** Text to put in the place of a span of a module's source. */
type Edit = { start: number; end: number; text: string };

/**
 * Replaces each `translated({ en: A, zh: B })` of the page with `A` or with `B`. A call on any other
 * argument, such as a message from Rust, is left to choose when it runs.
 */
export const translatedCalls: Plugin = {
  name: "moonlens:translated-calls",
  enforce: "pre",
  transform: {
    filter: { id: /\/web\/page\/.*\.tsx?$/, code: "translated" },
    handler(source, path) {
      const language = languageOf(this.environment);
      const edits: Edit[] = [];
      new Visitor({
        CallExpression(call) {
          const kept = wordsIn(call, language);
          if (!kept) return;
          edits.push({ start: call.start, end: kept.start, text: "(" });
          edits.push({ start: kept.end, end: call.end, text: ")" });
        },
      }).visit(parseSync(path, source).program);
      return applied(edits, source);
    },
  },
};

function wordsIn({ callee, arguments: [words] }: ESTree.CallExpression, language: Language) {
  if (callee.type !== "Identifier" || callee.name !== "translated") return undefined;
  if (words?.type !== "ObjectExpression") return undefined;
  return words.properties
    .filter((property) => property.type === "Property")
    .find(({ key }) => key.type === "Identifier" && key.name === language)?.value;
}

function applied(edits: Edit[], source: string): string {
  let [result, reached] = ["", 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    // A call within the words that were dropped has gone with them.
    if (start < reached) continue;
    result += source.slice(reached, start) + text;
    reached = end;
  }
  return result + source.slice(reached);
}
