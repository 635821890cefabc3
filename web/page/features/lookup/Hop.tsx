import { Check, EyeOff, Parentheses, PenLine, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Card, HopView } from "../../../generated/moonlens.js";
import { command } from "../../core/state/playback.ts";
import { asked } from "../../core/state/question.ts";
import { showInObjects } from "../../core/state/selection.ts";
import { text } from "./strings.ts";
import "./hop.css";

const ICONS = { miss: X, found: Check, written: PenLine, called: Parentheses };

type Props = { hop: HopView; sought: string; isCurrent: boolean };

/** One place searched: the arrow that led to it, its card, and what happened there. */
export function Hop({ hop, sought, isCurrent }: Props) {
  const Icon = ICONS[hop.outcome];
  const isAbsent = hop.outcome === "miss" && !hop.fields.some((field) => field.sought);
  return (
    <li class="hop" data-outcome={hop.outcome} aria-current={isCurrent ? "step" : undefined}>
      {hop.via && <Arrow label={hop.via} />}
      <PlaceCard card={isAbsent && hop.role === "native" ? folded(hop) : hop}>
        <Icon size={14} strokeWidth={2.5} aria-hidden />
        <strong>{text.outcomes[hop.outcome]}</strong>
        {isAbsent && <span class="clipped hop-absent">{text.absent(sought)}</span>}
      </PlaceCard>
      <p class="hop-sentence">{hop.sentence}</p>
    </li>
  );
}

/** A few of a native class's hundreds of members tell nothing, and push the chain out of sight. */
function folded(card: Card): Card {
  return { ...card, fields: [], moreFields: card.moreFields + card.fields.length };
}

/** The class whose field a write has hidden. The write never went there, so it is not a hop. */
export function Shadowed({ card }: { card: Card }) {
  return (
    <div class="hop" data-outcome="shadowed">
      <Arrow label={text.hides} />
      <PlaceCard card={card}>
        <EyeOff size={14} aria-hidden />
        <strong>{text.shadowed}</strong>
      </PlaceCard>
      <p class="hop-sentence">{text.unchanged(card.name)}</p>
    </div>
  );
}

function Arrow({ label }: { label: string }) {
  return (
    <p class="hop-arrow">
      <code>{label}</code>
    </p>
  );
}

function PlaceCard({ card, children }: { card: Card; children: ComponentChildren }) {
  const table = card.table ?? 0;
  // An answer's cards show a copy of the world, which has no past.
  const isLive = asked.value === null;
  const unlisted = unlistedOf(card);
  return (
    <div class="hop-card">
      <header>
        <h3 class="clipped" title={card.name}>
          <button
            type="button"
            disabled={!isLive || card.table === null}
            onClick={() => showInObjects(table)}
          >
            {card.name}
          </button>
        </h3>
        <span class="aside">{text.roles[card.role]}</span>
      </header>
      <dl>
        {card.fields.map(({ key, value, sought, slot }, index) => (
          <div key={index} data-sought={sought} title={`${key} = ${value}`}>
            <dt class="clipped">{key}</dt>
            <dd class="clipped">
              <button
                type="button"
                aria-label={`${value}. ${text.toWrite(key)}`}
                disabled={!isLive}
                onClick={() => command({ write: { table, slot } })}
              >
                {value}
              </button>
            </dd>
          </div>
        ))}
      </dl>
      {unlisted && <p class="aside">{unlisted}</p>}
      <footer>{children}</footer>
    </div>
  );
}

function unlistedOf({ fields, moreFields, role }: Card): string | undefined {
  if (fields.length > 0) return moreFields > 0 ? text.moreFields(moreFields) : undefined;
  if (moreFields > 0) return text.members(moreFields);
  return role === "function" ? undefined : text.noFields;
}
