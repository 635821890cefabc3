import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LookupView } from "../../../generated/moonlens.js";
import { Drawing } from "./drawing.ts";
import { leadsOn } from "./ExitView.tsx";
import { FoldedHops, stretchToFold } from "./FoldedHops.tsx";
import { Hop, Shadowed, Start } from "./Hop.tsx";
import "./route.css";

/** In rem: what a route needs besides its cards' fields, and what each field needs. */
const BARE_HEIGHT = 10.75;
const ROW_HEIGHT = 1.125;
/** Up to this width, `route.css` stacks the cards, and each has only a few fields. */
const MAX_STACKED_WIDTH = 30;
const STACKED_ROWS = 3;
/** A row has room for four cards, or for as many as it can hold at their full width. */
const MIN_COLUMNS = 4;
const FULL_COLUMN_WIDTH = 15;

type Props = { lookup: LookupView; isLive: boolean; label: string; children?: ComponentChildren };

/** A lookup so far: its cards, and under them its sentences. `children` stand beside those. */
export function Route({ lookup, isLive, label, children }: Props) {
  const { start, hops, key, shadowed, sentence } = lookup;
  const route = useRef<HTMLDivElement>(null);
  const { width, height } = usePaneSize(route);
  const room = Math.max(1, Math.floor((height - BARE_HEIGHT) / ROW_HEIGHT));
  const rows = width > MAX_STACKED_WIDTH ? room : Math.min(room, STACKED_ROWS);
  const [opened, open] = useState<string>();
  const goesOn = leadsOn(hops.at(-1)?.exit);
  const columns = Math.max(MIN_COLUMNS, Math.floor(width / FULL_COLUMN_WIDTH));
  const isWhole = width <= MAX_STACKED_WIDTH || opened === lookup.expression;
  const others = [start, goesOn, shadowed].filter(Boolean).length;
  const folded = isWhole ? [] : stretchToFold(hops, columns - others);
  const told = hops.map((hop) => hop.sentence);
  const earlier = told.at(-1) === sentence ? told.slice(0, -1) : told;

  useLayoutEffect(() => {
    const current = [...(route.current?.querySelectorAll("[aria-current]") ?? [])].at(-1);
    // A sample appears unasked, and scrolling to it could move the page around an embed.
    if (!children) current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [hops, width, height]);

  function unfold() {
    // The button is about to go.
    route.current?.focus({ preventScroll: true });
    open(lookup.expression);
  }

  return (
    <div class="route" ref={route} tabIndex={-1}>
      <Drawing.Provider value={{ isLive, rows }}>
        <div class="route-cards">
          {start && <Start start={start} />}
          <ol aria-label={label}>
            {hops.map((hop, index) => {
              if (hop === folded[0])
                return <FoldedHops key="folded" hops={folded} sought={key} onOpen={unfold} />;
              if (folded.includes(hop)) return null;
              return (
                <Hop key={index} hop={hop} sought={key} isCurrent={index === hops.length - 1} />
              );
            })}
          </ol>
          {goesOn && <div class="hop-to-come" aria-hidden="true" />}
          {shadowed && <Shadowed card={shadowed} />}
        </div>
      </Drawing.Provider>
      <div class="route-story">
        {earlier.map((said, index) => (
          <p key={index} class="route-earlier">
            {said}
          </p>
        ))}
        <p class="route-sentence">{sentence}</p>
        {children}
      </div>
    </div>
  );
}

/** The size of the pane that an element is in, in rem. */
function usePaneSize(element: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const pane = element.current?.parentElement;
    if (!pane) return;
    const measure = () => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize({ width: pane.offsetWidth / rem, height: pane.offsetHeight / rem });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(pane);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
