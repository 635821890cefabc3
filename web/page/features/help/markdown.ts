import MarkdownIt from "markdown-it";
import { anchorOf, placeOf } from "./manual.ts";

type Environment = { page: string };

// The site holds the docs' text alone, so a picture would not load.
const markdown = new MarkdownIt({ html: false }).disable("image");
const { rules } = markdown.renderer;

/** Two levels down, under the page's and the dialog's own headings. */
const tagOf = (tag = "") => `h${Math.min(Number(tag.slice(1)) + 2, 6)}`;

rules.heading_open = (tokens, at) => {
  const anchor = anchorOf(tokens[at + 1]?.content ?? "");
  return `<${tagOf(tokens[at]?.tag)} data-anchor="${anchor}" tabindex="-1">`;
};
rules.heading_close = (tokens, at) => `</${tagOf(tokens[at]?.tag)}>`;

rules.link_open = (tokens, at, options, environment, renderer) => {
  const link = tokens[at];
  const target = String(link?.attrGet("href"));
  if (/^https?:/.test(target)) {
    link?.attrSet("target", "_blank");
    link?.attrSet("rel", "noreferrer");
  } else if (!placeOf(target, (environment as Environment).page)) {
    // It leads into the repository, which the site does not hold.
    return "<a>";
  }
  return renderer.renderToken(tokens, at, options);
};

export function render(source: string, page: string): string {
  return markdown.render(source, { page } satisfies Environment);
}
