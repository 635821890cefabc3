import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Page, type Place, placeOf } from "./manual.ts";
import { render } from "./markdown.ts";
import { text } from "./strings.ts";

type Props = { page: Page; onFollow: (place: Place) => void };

export function Article({ page, onFollow }: Props) {
  const article = useRef<HTMLElement>(null);
  const html = useMemo(() => render(page.source, page.name), [page]);

  useLayoutEffect(() => {
    function follow(event: MouseEvent) {
      const link = (event.target as Element).closest("a")?.getAttribute("href");
      const place = link && placeOf(link, page.name);
      if (!place) return;
      event.preventDefault();
      onFollow(place);
    }
    const element = article.current;
    element?.addEventListener("click", follow);
    return () => element?.removeEventListener("click", follow);
  }, [page, onFollow]);

  return (
    <>
      {!page.isTranslated && <p class="aside">{text.onlyInEnglish}</p>}
      <article
        ref={article}
        class="help-article"
        data-page={page.name}
        lang={page.isTranslated ? undefined : "en"}
        dangerouslySetInnerHTML={{ __html: html }}
      />
    </>
  );
}
