import { History } from "lucide-preact";
import { command } from "../../core/state/playback/controls.ts";
import { text } from "./strings.ts";
import "./entry.css";

/** Ends a line of the console, and leads to the step that made it. */
export function EntryLink({ index }: { index: number | undefined }) {
  if (index === undefined) return null;
  return (
    <button
      type="button"
      class="entry-link"
      aria-label={text.toEntry}
      title={text.toEntry}
      onClick={() => command({ entry: index })}
    >
      <History size={12} aria-hidden />
    </button>
  );
}

/** A click on the line does as much, unless it has selected text to copy. */
export function followLineClicks(log: HTMLElement | null): void {
  log?.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLParagraphElement) || !getSelection()?.isCollapsed) return;
    target.querySelector<HTMLElement>(".entry-link")?.click();
  });
}
