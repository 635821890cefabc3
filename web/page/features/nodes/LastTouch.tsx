import { ArrowDown, Check, CircleStop, Minus } from "lucide-preact";
import type { TouchView } from "../../../generated/moonlens.js";
import { NodeButton } from "../../core/ui/NodeButton.tsx";
import { text } from "./strings.ts";

const ICONS = { took: Check, swallowed: CircleStop, passed: ArrowDown, notReached: Minus };

/** Everyone who was offered the last finger to land, in the order in which they were tried. */
export function LastTouch({ touch }: { touch: TouchView | null | undefined }) {
  if (!touch) return <p class="node-side nodes-note">{text.untouched}</p>;
  return (
    <section class="node-side" aria-label={text.lastTouch}>
      <h3>{text.touchedAt(touch.at, touch.frame)}</h3>
      {touch.offers.length === 0 && <p>{text.nobody}</p>}
      <ol class="offers">
        {touch.offers.map(({ node, outcome, sentence }, index) => {
          const Icon = ICONS[outcome];
          return (
            <li key={index} data-outcome={outcome}>
              {node ? <NodeButton name={node} /> : <span>{text.fixedListener}</span>}
              <strong>
                <Icon size={14} aria-hidden /> {text.outcomes[outcome]}
              </strong>
              <p>{sentence}</p>
            </li>
          );
        })}
      </ol>
      {touch.omitted > 0 && <p class="aside">{text.omitted(touch.omitted)}</p>}
    </section>
  );
}
