import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answer, LookupView, View } from "../../../generated/moonlens.js";
import { mode, syntaxError, view } from "../../core/state/playback.ts";
import { asked } from "../../core/state/question.ts";
import { followListKeys } from "../../core/ui/keys.ts";
import { PlaceLink } from "../../core/ui/PlaceLink.tsx";
import { CallBinding } from "./CallBinding.tsx";
import { Hop, Shadowed } from "./Hop.tsx";
import { Invitation } from "./Invitation.tsx";
import { Statement } from "./Statement.tsx";
import { text } from "./strings.ts";
import "./lookup.css";

export function LookupPane() {
  const step = useComputed(() => {
    const isStepping = mode.value === "paused" || mode.value === "seeking";
    return isStepping && !syntaxError.value ? view.value : null;
  }).value;

  const answer = asked.value?.answer;
  const lookup = answer ? answer.lookup : step?.lookup;
  const call = answer ? null : step?.call;

  return (
    <section aria-label={text.label}>
      {asked.value ? <Answered {...asked.value} /> : step?.place && <Heading step={step} />}
      <div class="lookup-body" ref={followListKeys}>
        {lookup && <Route lookup={lookup} />}
        {!lookup && call && <CallBinding call={call} />}
        {!lookup &&
          !call &&
          !answer &&
          (step?.place ? <Statement /> : <Invitation isStepping={step !== null} />)}
      </div>
    </section>
  );
}

function Heading({ step: { lookup, call, place } }: { step: View }) {
  return (
    <div class="lens-strip">
      {lookup && (
        <Phrase kind={text.kinds[lookup.kind]} expression={lookup.expression}>
          {lookup.result !== null && lookup.kind !== "metamethod" && (
            <Result verb={text.results[lookup.kind]} value={lookup.result} />
          )}
        </Phrase>
      )}
      {!lookup && call && <Phrase kind={text.call} expression={call.expression} />}
      {!lookup && !call && <span class="aside">{text.between}</span>}
      <span class="spacer" />
      {place && (
        <span class="aside lookup-place">
          <PlaceLink place={place} />
        </span>
      )}
    </div>
  );
}

function Answered({ question, answer }: { question: string; answer: Answer }) {
  const { values, error, scope, isOfThePast } = answer;
  const where = scope === null ? text.onCopy : text.inScope(scope);
  return (
    <div class="lens-strip">
      <Phrase expression={question}>
        {error === null ? (
          <Result verb={text.gives} value={values || "nil"} />
        ) : (
          <code class="lookup-error">{error}</code>
        )}
      </Phrase>
      <span class="spacer" />
      <span class="aside lookup-place clipped">{isOfThePast ? text.atEndOfFile : where}</span>
    </div>
  );
}

type PhraseProps = { kind?: string; expression: string; children?: ComponentChildren };

function Phrase({ kind, expression, children }: PhraseProps) {
  return (
    <p class="lookup-question">
      {kind && <span class="aside">{kind}</span>}
      <code class="clipped lookup-expression">{expression}</code>
      {children}
    </p>
  );
}

function Result({ verb, value }: { verb: string; value: string }) {
  return (
    <>
      <span class="aside">{verb}</span>
      <code class="clipped">{value}</code>
    </>
  );
}

function Route({ lookup: { hops, key, shadowed } }: { lookup: LookupView }) {
  const route = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = route.current?.querySelector("[aria-current]");
    const reveal = () => current?.scrollIntoView({ block: "nearest", inline: "nearest" });
    // An observer reports once as it starts, and again whenever the pane is resized.
    const observer = new ResizeObserver(reveal);
    if (route.current?.parentElement) observer.observe(route.current.parentElement);
    return () => observer.disconnect();
  }, [hops]);

  return (
    <div class="route" ref={route}>
      <ol>
        {hops.map((hop, index) => (
          <Hop key={index} hop={hop} sought={key} isCurrent={index === hops.length - 1} />
        ))}
      </ol>
      {shadowed && <Shadowed card={shadowed} />}
    </div>
  );
}
