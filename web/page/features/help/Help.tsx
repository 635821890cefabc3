import { signal } from "@preact/signals";
import { ArrowLeft } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../core/ui/Button.tsx";
import { Panel } from "../../core/ui/Panel.tsx";
import { SearchField } from "../../core/ui/SearchField.tsx";
import { Art } from "./Art.tsx";
import { Article } from "./Article.tsx";
import { Contents } from "./Contents.tsx";
import { FIRST_PAGE, type Place, pageCalled, titleOf } from "./manual.ts";
import { Results } from "./Results.tsx";
import { text } from "./strings.ts";
import "./help.css";
import "./article.css";

/** A search covers its page for as long as it has words. */
type Visit = Place & { query: string; scrolled?: number; earlier?: Visit };

/** It outlasts the dialog, so that a reader can try something and come back to the same line. */
const visit = signal<Visit>({ page: FIRST_PAGE, query: "" });

function search(query: string): void {
  const { page, anchor, earlier } = visit.value;
  visit.value = { page, anchor, earlier, query };
}

export function Help({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const reader = useRef<HTMLElement>(null);
  const shown = visit.value;
  const isSearching = shown.query.trim() !== "";
  const page = pageCalled(shown.page);
  useLayoutEffect(() => reveal(reader.current, shown, isSearching), [shown]);

  function noteScroll(): void {
    // A dialog that has closed is scrolled to its top.
    if (reader.current && dialog.current?.open) shown.scrolled = reader.current.scrollTop;
  }

  function follow(place: Place): void {
    // The scroll event comes a frame late, which may be during the next visit.
    noteScroll();
    visit.value = { ...place, query: "", earlier: shown };
  }

  return (
    <Panel title={text.help} class="help" dialog={dialog} onClose={onClose}>
      <div class="help-body">
        <div class="help-tools">
          <IconButton
            label={text.back}
            icon={ArrowLeft}
            disabled={!shown.earlier}
            onClick={() => {
              visit.value = shown.earlier ?? shown;
            }}
          />
          <SearchField label={text.search} value={shown.query} onInput={search} />
        </div>
        <Contents
          current={isSearching ? undefined : shown.page}
          onChoose={(name) => follow({ page: name })}
        />
        <section
          ref={reader}
          class="panel-body"
          aria-label={isSearching ? text.results.title : titleOf(shown.page)}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
          tabIndex={0}
          onScroll={noteScroll}
        >
          {isSearching && <Results key={shown.query} query={shown.query} onFollow={follow} />}
          {!isSearching && (page ? <Article page={page} onFollow={follow} /> : <Art />)}
        </section>
      </div>
    </Panel>
  );
}

/** Scrolls to where the reader left off, or else to the visit's heading. */
function reveal(reader: HTMLElement | null, { anchor, scrolled }: Visit, isSearching: boolean) {
  if (!reader) return;
  const headings = reader.querySelectorAll<HTMLElement>("[data-anchor]");
  const heading = [...headings].find(({ dataset }) => dataset.anchor === anchor);
  if (heading && scrolled === undefined) heading.scrollIntoView();
  else reader.scrollTop = scrolled ?? 0;
  // The link that was followed has gone, and the focus with it.
  const isFocusLost = !reader.closest("dialog")?.querySelector(":focus:enabled");
  if (isFocusLost && !isSearching) (heading ?? reader).focus({ preventScroll: true });
}
