import MarkdownIt from "markdown-it";
import { useLayoutEffect, useRef } from "preact/hooks";
import { notifyOfError } from "../../core/state/notices.ts";
import { visit } from "./lensLinks.ts";
import { lesson } from "./state.ts";

// An exercise is a stranger's text. So there is no HTML in it, no image, and no link but our own.
const markdown = new MarkdownIt({ html: false }).disable("image");
markdown.validateLink = (url) => /^lens:\d+(\/|$)/.test(url);

export function Markdown({ source, inline }: { source: string; inline?: boolean }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.addEventListener("click", followLink);
  }, []);
  const html = inline ? markdown.renderInline(source) : markdown.render(source);
  return <div ref={holder} class="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a")?.getAttribute("href");
  if (!link || !lesson.value) return;
  event.preventDefault();
  visit(link, lesson.value.starter).catch(notifyOfError);
}
