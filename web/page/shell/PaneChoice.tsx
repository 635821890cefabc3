import { useLayoutEffect } from "preact/hooks";
import { strings } from "../core/base/strings.ts";
import { omit } from "../core/state/layout.ts";
import { command } from "../core/state/playback/controls.ts";
import { availablePanes, shownPanes } from "./panes.ts";
import { text } from "./strings.ts";

/** A presentation's own controls: the panes to show, and the presenter's clicker. */
export function PaneChoice() {
  useLayoutEffect(() => {
    addEventListener("keydown", followClicker);
    return () => removeEventListener("keydown", followClicker);
  }, []);

  const shown = shownPanes.value;
  return (
    <fieldset class="pane-choice" aria-label={text.shownPanes}>
      {availablePanes.value.map((pane) => (
        <label key={pane}>
          <input
            type="checkbox"
            checked={shown.includes(pane)}
            disabled={shown.length === 1 && shown.includes(pane)}
            onChange={(event) => omit(pane, !event.currentTarget.checked)}
          />
          {strings.panes[pane]}
        </label>
      ))}
    </fieldset>
  );
}

/** Clickers send the page keys. The editor, the stage and the timeline keep them for themselves. */
function followClicker(event: KeyboardEvent): void {
  if (event.defaultPrevented || document.querySelector(":modal")) return;
  if (event.key !== "PageDown" && event.key !== "PageUp") return;
  event.preventDefault();
  command(event.key === "PageDown" ? "step" : "step-back");
}
