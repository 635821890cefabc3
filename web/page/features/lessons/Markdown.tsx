import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Project } from "../../../generated/moonlens.js";
import { notifyOfError } from "../../core/state/notices.ts";
import { visit } from "./lensLinks.ts";
import { imageIn, markdown } from "./prose.ts";

/** The project that a text's images, and its links into the lens, refer to. */
export const Starter = createContext<Project | undefined>(undefined);

export function Markdown({ source, inline }: { source: string; inline?: boolean }) {
  const starter = useContext(Starter);
  const holder = useRef<HTMLDivElement>(null);
  const html = inline ? markdown.renderInline(source) : markdown.render(source);

  useLayoutEffect(() => {
    const images = [...(holder.current?.querySelectorAll("img") ?? [])];
    for (const image of images) {
      const file = starter && imageIn(starter, image.dataset.path ?? "");
      if (file) image.src = URL.createObjectURL(file);
    }
    const listening = new AbortController();
    holder.current?.addEventListener("click", (event) => followLink(event, starter), listening);
    return () => {
      listening.abort();
      for (const image of images) URL.revokeObjectURL(image.src);
    };
  }, [html, starter]);

  return <div ref={holder} class="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}

function followLink(event: MouseEvent, starter: Project | undefined): void {
  const link = (event.target as Element).closest("a")?.getAttribute("href");
  if (!link?.startsWith("lens:") || !starter) return;
  event.preventDefault();
  // The lens is behind a preview's dialog.
  (event.target as Element).closest("dialog")?.close();
  visit(link, starter).catch(notifyOfError);
}
