import type { InnerLookupView } from "../../../generated/moonlens.js";
import { OutcomeIcon } from "./OutcomeIcon.tsx";
import { text } from "./strings.ts";
import "./inner.css";

type Props = { lookups: InnerLookupView[]; earlier?: number };

/** The lookups that a function has made, a row each: this parent missed, that one answered. */
export function InnerLookups({ lookups, earlier = 0 }: Props) {
  return (
    <ol class="inner-lookups" aria-label={text.inner}>
      {earlier > 0 && <li class="aside">{text.earlier(earlier)}</li>}
      {lookups.map(({ expression, otherKey, hops, isCurrent }, index) => (
        <li key={index} aria-current={isCurrent ? "step" : undefined}>
          <p>
            <code class="clipped" title={expression}>
              {expression}
            </code>
            {otherKey !== null && <span class="aside">{`“${otherKey}”`}</span>}
            {hops.map(({ name, outcome }, at) => (
              <span key={at} class="inner-hop" data-outcome={outcome}>
                <OutcomeIcon outcome={outcome} />
                <span class="clipped">{name}</span>
                <span class="unseen">{` ${text.outcomes[outcome]}. `}</span>
              </span>
            ))}
          </p>
          {hops.map(
            ({ inner }, at) => inner.length > 0 && <InnerLookups key={at} lookups={inner} />,
          )}
        </li>
      ))}
    </ol>
  );
}
