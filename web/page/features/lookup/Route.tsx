import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LookupView } from "../../../generated/moonlens.js";
import { Drawing } from "./drawing.ts";
import { leadsOn } from "./ExitView.tsx";
import { Hop, Shadowed, Start } from "./Hop.tsx";
import "./route.css";

/** In rem: what a route needs besides its cards' fields, and what each field needs. */
const BARE_HEIGHT = 10.75;
const ROW_HEIGHT = 1.125;
/** Up to this width, `route.css` stacks the cards, and each has only a few fields. */
const MAX_STACKED_WIDTH = 30;
const STACKED_ROWS = 3;

type Props = { lookup: LookupView; isLive: boolean; label: string; children?: ComponentChildren };

/** A lookup so far: its cards, and under them its sentences. `children` stand beside those. */
export function Route({ lookup, isLive, label, children }: Props) {
  const { start, hops, key, shadowed, sentence } = lookup;
  const route = useRef<HTMLDivElement>(null);
  const { width, height } = usePaneSize(route);
  const room = Math.max(1, Math.floor((height - BARE_HEIGHT) / ROW_HEIGHT));
  const rows = width > MAX_STACKED_WIDTH ? room : Math.min(room, STACKED_ROWS);
  const told = hops.map((hop) => hop.sentence);
  const earlier = told.at(-1) === sentence ? told.slice(0, -1) : told;

  useLayoutEffect(() => {
    const current = [...(route.current?.querySelectorAll("[aria-current]") ?? [])].at(-1);
    // A sample appears unasked, and scrolling to it could move the page around an embed.
    if (!children) current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [hops, width, height]);

  return (
    <div class="route" ref={route}>
      <Drawing.Provider value={{ isLive, rows }}>
        <div class="route-cards">
          {start && <Start start={start} />}
          <ol aria-label={label}>
            {hops.map((hop, index) => (
              <Hop key={index} hop={hop} sought={key} isCurrent={index === hops.length - 1} />
            ))}
          </ol>
          {leadsOn(hops.at(-1)?.exit) && <div class="hop-to-come" aria-hidden="true" />}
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
