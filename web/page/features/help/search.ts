// Finds functions in the API reference, and sections in the other pages.

import { matcherOf, wordsOf } from "../../core/base/words.ts";
import { anchorOf, type Place, pageCalled, pages } from "./manual.ts";
import { type ApiFunction, readReference } from "./reference.ts";

export type Section = { place: Place; title: string; text: string };

const EXCERPT = { before: 60, length: 200 };

const functions = readReference(pageCalled("api")?.source ?? "");

const sections: Section[] = pages
  .filter(({ name }) => name !== "api")
  .flatMap(({ name, title, source }) =>
    source.split(/^(?=##+ )/m).map((part, index) => {
      const [first = "", ...body] = part.split("\n");
      const heading = plainly(first.replace(/^#+ /, ""));
      return index === 0
        ? { place: { page: name }, title, text: plainly(body.join(" ")) }
        : {
            place: { page: name, anchor: anchorOf(heading) },
            title: `${title} › ${heading}`,
            text: plainly(body.join(" ")),
          };
    }),
  );

/**
 * The closest names come first. `sprite:setScale` finds nothing in `cc.Sprite`, which inherits the
 * function, so the search then goes by the last word alone.
 */
export function findFunctions(query: string): { found: ApiFunction[]; isOfAnyClass: boolean } {
  const words = wordsOf(query).flatMap((word) => word.split(/[.:()]/).filter(Boolean));
  const last = words.at(-1);
  if (!last) return { found: [], isOfAnyClass: false };
  const matches = matcherOf(words.join(" "));
  const found = functions.filter(({ fullName }) => matches(fullName));
  const isExact = ({ name }: ApiFunction) => name.toLowerCase() === last;
  const isOfOwner = ({ owner }: ApiFunction) => owner.toLowerCase().split(".").at(-1) === last;
  if (!found.some(isExact) && !found.some(isOfOwner) && /[.:]/.test(query)) {
    const inherited = functions.filter(isExact);
    if (inherited.length > 0) return { found: inherited, isOfAnyClass: true };
  }
  const rank = (entry: ApiFunction) => (isExact(entry) ? 0 : isOfOwner(entry) ? 1 : 2);
  return { found: found.sort((a, b) => rank(a) - rank(b)), isOfAnyClass: false };
}

/** Those whose titles match come first. Each one's text is cut down to where the words are. */
export function findSections(query: string): Section[] {
  const matches = matcherOf(query);
  const [word = ""] = wordsOf(query);
  return sections
    .filter(({ title, text }) => matches(`${title} ${text}`))
    .sort((a, b) => Number(matches(b.title)) - Number(matches(a.title)))
    .map((section) => ({ ...section, text: excerptOf(section.text, word) }));
}

function excerptOf(text: string, word: string): string {
  const at = text.toLowerCase().indexOf(word);
  const start = at > EXCERPT.before ? text.lastIndexOf(" ", at - EXCERPT.before) + 1 : 0;
  const end = start + EXCERPT.length;
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}

/** Without Markdown's marks. */
function plainly(markdown: string): string {
  return markdown
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/```\w*|-{3,}|[`*|\\]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
