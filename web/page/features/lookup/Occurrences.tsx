import { X } from "lucide-preact";
import type { Occurrence } from "../../../generated/moonlens.js";
import { strings } from "../../core/base/strings.ts";
import { showLookupTab } from "../../core/state/layout.ts";
import { clearOccurrences, occurrences } from "../../core/state/occurrences.ts";
import { command } from "../../core/state/playback/controls.ts";
import { view } from "../../core/state/playback/run.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { followListKeys } from "../../core/ui/keys.ts";
import { text } from "./strings.ts";

/** The times that the expression last clicked in the editor has run. */
export function Occurrences() {
  if (!occurrences.value) return null;
  const { expression, list, isDone, isCut } = occurrences.value;
  const count = isCut ? text.ranFirst(list.length) : text.ran(list.length);
  const summary = list.length === 0 ? text.neverRan : count;

  return (
    <div class="lens-strip occurrences">
      <code class="clipped">{expression}</code>
      <span class="aside">{isDone ? summary : text.searching}</span>
      <div ref={followListKeys}>
        {list.map((occurrence, index) => (
          <Time key={index} occurrence={occurrence} />
        ))}
      </div>
      <IconButton label={strings.close} icon={X} onClick={clearOccurrences} />
    </div>
  );
}

function Time({ occurrence: { frame, moment, object, value } }: { occurrence: Occurrence }) {
  const now = view.value?.moment;
  function go() {
    showLookupTab();
    command({ moment });
  }
  return (
    <button
      type="button"
      aria-current={now?.fuel === moment.fuel ? "step" : undefined}
      onClick={go}
    >
      <span class="aside">{strings.frame(frame)}</span> <code>{`${object} → ${value}`}</code>
    </button>
  );
}
