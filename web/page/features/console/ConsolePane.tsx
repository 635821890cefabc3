import { useComputed } from "@preact/signals";
import { CircleAlert, PlugZap, TriangleAlert } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ConsoleEntry, MissingView } from "../../../generated/moonlens.js";
import { strings } from "../../core/base/strings.ts";
import { output } from "../../core/state/playback/output.ts";
import { isBehind, isRunDue, missing, syntaxError } from "../../core/state/playback/run.ts";
import { undecodable } from "../../core/state/sound.ts";
import { Button } from "../../core/ui/Button.tsx";
import { followListKeys } from "../../core/ui/keys.ts";
import { PlaceLink } from "../../core/ui/PlaceLink.tsx";
import { WhyButton } from "../../core/ui/WhyButton.tsx";
import { BundleOffer } from "./BundleOffer.tsx";
import { EntryLink, followLineClicks } from "./EntryLink.tsx";
import { HintLine } from "./HintLine.tsx";
import { rowsOf } from "./rows.ts";
import { text } from "./strings.ts";
import "./console.css";

/** Only the newest lines are in the document, so that a flood costs the page little. */
const LINES_AT_FIRST = 200;
const LINES_MORE = 2000;
const NEAR_END_PIXELS = 24;

export function ConsolePane() {
  const log = useRef<HTMLDivElement>(null);
  const followsEnd = useRef(true);
  const [limit, setLimit] = useState(LINES_AT_FIRST);
  const { first, unfinished } = output.value;
  const rows = useComputed(() => rowsOf(output.value)).value;
  const hidden = Math.max(rows.length - limit, 0);
  const problem = syntaxError.value;

  useLayoutEffect(() => {
    if (rows.length < LINES_AT_FIRST) setLimit(LINES_AT_FIRST);
    if (log.current && (followsEnd.current || problem)) log.current.scrollTop = endOf(log.current);
  }, [rows, problem]);

  useLayoutEffect(() => {
    followLineClicks(log.current);
    followListKeys(log.current);
  }, []);

  function noteScroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    followsEnd.current = box.scrollTop > endOf(box) - NEAR_END_PIXELS;
  }

  return (
    <section class="pane console-pane">
      <div class="pane-bar">
        <h2>{strings.panes.console}</h2>
        {rows.length === 0 && !unfinished && !problem && (
          <span class="aside clipped">{text.empty}</span>
        )}
      </div>
      {missing.value.length > 0 && <MissingReport apis={missing.value} />}
      <div
        class="console"
        role="log"
        aria-label={strings.panes.console}
        aria-busy={isBehind.value || isRunDue.value}
        ref={log}
        onScroll={noteScroll}
      >
        {hidden > 0 && (
          <Button
            label={text.earlier(Math.min(hidden, LINES_MORE))}
            look="quiet"
            onClick={() => setLimit(limit + LINES_MORE)}
          />
        )}
        {hidden === 0 && first > 0 && <p class="aside">{text.dropped(first)}</p>}
        {rows.slice(hidden).map((row) => (
          <Line key={row.index} {...row} />
        ))}
        {unfinished && <Line entry={unfinished} />}
        {undecodable.value.map((path) => (
          <Line
            key={path}
            entry={{ kind: "warning", text: text.undecodable(path), place: null, traceback: [] }}
          />
        ))}
        {problem && rows.length > 0 && <p class="aside">{text.outdated}</p>}
        {problem && (
          <Line
            entry={{ kind: "error", text: problem.message, place: problem.place, traceback: [] }}
          />
        )}
        {problem?.hint && <HintLine entry={problem.hint} />}
      </div>
    </section>
  );
}

/**
 * How far to scroll for the newest entry. If a traceback does not fit, its message still shows, and
 * so does the hint before it.
 */
function endOf(log: HTMLElement): number {
  const newest = log.querySelector<HTMLElement>(":scope > .console-problem:last-child");
  const hint = log.querySelector<HTMLElement>(
    "[data-kind=hint]:has(+ [data-kind=error]:last-child)",
  );
  return Math.min(log.scrollHeight - log.clientHeight, (hint ?? newest)?.offsetTop ?? Infinity);
}

type LineProps = { entry: ConsoleEntry; index?: number; times?: number };

function Line({ entry, index, times = 1 }: LineProps) {
  const { kind, text: message, place, traceback } = entry;
  if (kind === "hint") return <HintLine entry={entry} index={index} />;
  if (kind === "print")
    return (
      <p>
        {message}
        <EntryLink index={index} />
      </p>
    );
  const Icon = kind === "error" ? CircleAlert : TriangleAlert;
  return (
    <div class="console-problem" data-kind={kind}>
      <Icon size={14} role="img" aria-label={text.kinds[kind]} />
      <div>
        <p>
          {message}
          <EntryLink index={index} />
        </p>
        {entry.isInBundle && <BundleOffer />}
        {traceback.length === 0 && place && <PlaceLink place={place} />}
        {traceback.map((level, index) => (
          <p key={index} class="console-level" data-framework={level.place?.framework}>
            {level.place ? <PlaceLink place={level.place}>{level.text}</PlaceLink> : level.text}
          </p>
        ))}
      </div>
      {entry.hasOrigin && index !== undefined && <WhyButton subject={{ entry: index }} />}
      {times > 1 && (
        <span class="console-times" aria-live="off">
          {text.repeated(times)}
        </span>
      )}
    </div>
  );
}

function MissingReport({ apis }: { apis: MissingView[] }) {
  return (
    <details class="missing" open>
      <summary>
        <PlugZap size={14} aria-hidden />
        {text.missing(apis.length)}
      </summary>
      <ul>
        {apis.map(({ name, place }) => (
          <li key={name}>
            <code>{name}</code> {place && <PlaceLink place={place} />}
          </li>
        ))}
      </ul>
    </details>
  );
}
