import { useState } from "preact/hooks";
import { strings } from "../../core/base/strings.ts";
import { command } from "../../core/state/playback/controls.ts";
import { syntaxError, view } from "../../core/state/playback/run.ts";
import { text } from "./strings.ts";
import "./timeline.css";

/** The whole run, frame by frame, with a mark wherever something happened. */
export function Timeline() {
  /** Where the thumb is while the run catches up with it. */
  const [dragged, setDragged] = useState<number | null>(null);
  const { frame = 0, lastFrame = 0, marks = [] } = view.value ?? {};
  const shown = dragged ?? frame;

  function goToMark(event: KeyboardEvent) {
    if (event.key !== "PageUp" && event.key !== "PageDown") return;
    event.preventDefault();
    const frames = marks.map((mark) => mark.frame);
    const next = Math.min(lastFrame, ...frames.filter((at) => at > frame));
    const previous = Math.max(0, ...frames.filter((at) => at < frame));
    command({ frame: event.key === "PageDown" ? next : previous });
  }

  return (
    <div class="timeline">
      <div class="timeline-marks" aria-hidden="true">
        {marks.map((mark) => (
          <button
            key={`${mark.kind} ${mark.frame}`}
            type="button"
            tabIndex={-1}
            data-kind={mark.kind}
            title={`${text.marks[mark.kind]} · ${strings.frame(mark.frame)}`}
            style={{ left: `${(100 * mark.frame) / Math.max(lastFrame, 1)}%` }}
            onClick={() => command({ frame: mark.frame })}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label={text.timeline}
        aria-valuetext={strings.frame(shown)}
        style={{ "--played": shown / Math.max(lastFrame, 1) }}
        max={lastFrame}
        value={shown}
        disabled={syntaxError.value !== null || lastFrame === 0}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setDragged(valueAsNumber);
          command({ frame: valueAsNumber });
        }}
        onChange={() => setDragged(null)}
        onKeyDown={goToMark}
      />
    </div>
  );
}
