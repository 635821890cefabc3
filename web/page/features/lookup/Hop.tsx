import { EyeOff } from "lucide-preact";
import type { Card, HopView, Unsearched } from "../../../generated/moonlens.js";
import { Absent } from "./Absent.tsx";
import { ExitView } from "./ExitView.tsx";
import { InnerLookups } from "./InnerLookups.tsx";
import { OutcomeIcon } from "./OutcomeIcon.tsx";
import { PlaceCard } from "./PlaceCard.tsx";
import { text } from "./strings.ts";

type Props = { hop: HopView; sought: string; isCurrent: boolean };

/** One place searched: its card, what happened there, and what Lua consulted next. */
export function Hop({ hop, sought, isCurrent }: Props) {
  const { outcome, exit, inner, earlierInner } = hop;
  const isAbsent = lacksKey(hop);
  const verdict = (
    <>
      <OutcomeIcon outcome={outcome} />
      <strong class={isAbsent ? "unseen" : undefined}>{text.outcomes[outcome]}</strong>
      {isAbsent && <Absent sought={sought} />}
    </>
  );
  return (
    <li class="hop" data-outcome={outcome} aria-current={isCurrent ? "step" : undefined}>
      <PlaceCard card={cardOf(hop)} verdict={verdict}>
        {inner.length > 0 && <InnerLookups lookups={inner} earlier={earlierInner} />}
      </PlaceCard>
      {exit && <ExitView exit={exit} />}
    </li>
  );
}

export function lacksKey(hop: HopView): boolean {
  return hop.outcome === "miss" && !hop.fields.some((field) => field.sought);
}

/** A few of a native class's hundreds of members tell nothing. */
export function cardOf(hop: HopView): Card {
  if (hop.role !== "native" || !lacksKey(hop)) return hop;
  return { ...hop, fields: [], moreFields: hop.moreFields + hop.fields.length };
}

/** A value such as a string is never searched, so it is not a hop. */
export function Start({ start: { name, exit } }: { start: Unsearched }) {
  return (
    <div class="hop" data-outcome="miss">
      <div class="hop-card">
        <header>
          <h3 class="clipped">{name}</h3>
        </header>
        <p class="aside">{text.noFields}</p>
      </div>
      <ExitView exit={exit} />
    </div>
  );
}

/** The class whose field a write has hidden. The write never went there, so it is not a hop. */
export function Shadowed({ card }: { card: Card }) {
  const verdict = (
    <>
      <EyeOff size={14} aria-hidden />
      <strong>{text.shadowed}</strong>
    </>
  );
  return (
    <div class="hop" data-outcome="shadowed">
      <PlaceCard card={card} verdict={verdict} />
      <p class="aside hop-note">{text.unchanged(card.name)}</p>
    </div>
  );
}
