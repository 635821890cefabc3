import type { HopView } from "../../../generated/moonlens.js";
import { Absent } from "./Absent.tsx";
import { ExitView } from "./ExitView.tsx";
import { OutcomeIcon } from "./OutcomeIcon.tsx";
import { text } from "./strings.ts";

/** The stretch of a route that gives way, so that the rest fits in so many cards. */
export function stretchToFold(hops: HopView[], room: number): HopView[] {
  const stretch = hops.slice(1, hops.length - Math.max(1, room - 2));
  const isPlain = stretch.every((hop) => hop.outcome === "miss");
  return hops.length > room && stretch.length > 1 && isPlain ? stretch : [];
}

type Props = { hops: HopView[]; sought: string; onOpen: () => void };

/** Several misses as one card. Under it hangs what Lua consulted after the last of them. */
export function FoldedHops({ hops, sought, onOpen }: Props) {
  const names = hops.map((hop) => hop.name).join(" → ");
  const exit = hops.at(-1)?.exit;
  return (
    <li class="hop" data-outcome="miss">
      <div class="hop-card hop-folded">
        <header>
          <h3 class="clipped">
            <button type="button" title={text.unfold} aria-expanded={false} onClick={onOpen}>
              {text.folded(hops.length)}
            </button>
          </h3>
        </header>
        <p title={names}>{names}</p>
        <footer>
          <OutcomeIcon outcome="miss" />
          <Absent sought={sought} />
        </footer>
      </div>
      {exit && <ExitView exit={exit} />}
    </li>
  );
}
