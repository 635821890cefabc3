// The line above the picture, which says what it is a picture of.

import type { ComponentChildren } from "preact";
import type { Answer, LookupView, Place, Sample, View } from "../../../generated/moonlens.js";
import { lazy } from "../../core/ui/lazy.tsx";
import { PlaceLink } from "../../core/ui/PlaceLink.tsx";
import { WhyButton } from "../../core/ui/WhyButton.tsx";
import { text } from "./strings.ts";

const SaveLookup = lazy(async () => (await import("./SaveLookup.tsx")).SaveLookup);

export function StepHeading({ step: { lookup, call, place } }: { step: View }) {
  return (
    <Strip place={place} end={lookup && <SaveLookup lookup={lookup} place={place} />}>
      {lookup && <LookupPhrase lookup={lookup} />}
      {!lookup && call && <Phrase opening={text.call} expression={call.expression} />}
      {!lookup && !call && <span class="aside">{text.between}</span>}
    </Strip>
  );
}

export function SampleHeading({ sample: { lookup, place } }: { sample: Sample }) {
  return (
    <Strip place={place}>
      <LookupPhrase lookup={lookup} opening={text.inThisRun} />
    </Strip>
  );
}

export function AnswerHeading({ question, answer }: { question: string; answer: Answer }) {
  const { values, error, scope, isOfThePast, subject } = answer;
  const where = scope === null ? text.onCopy : text.inScope(scope);
  return (
    <div class="lens-strip">
      <Phrase expression={question}>
        {error === null ? (
          <Result verb={text.results.read} value={values || "nil"} />
        ) : (
          <code class="lookup-error">{error}</code>
        )}
      </Phrase>
      {subject && <WhyButton subject={subject} name={question} />}
      <span class="spacer" />
      <span class="aside lookup-place clipped">{isOfThePast ? text.atEndOfFile : where}</span>
      {answer.lookup && <SaveLookup lookup={answer.lookup} place={null} />}
    </div>
  );
}

type StripProps = { place: Place | null; end?: ComponentChildren; children: ComponentChildren };

function Strip({ place, end, children }: StripProps) {
  return (
    <div class="lens-strip">
      {children}
      <span class="spacer" />
      {place && (
        <span class="aside lookup-place">
          <PlaceLink place={place} />
        </span>
      )}
      {end}
    </div>
  );
}

/** "Reading a.b" while it goes on, and "a.b gives 1" once it is over. */
function LookupPhrase({ lookup, opening }: { lookup: LookupView; opening?: string }) {
  const { kind, expression, result } = lookup;
  if (result === null || kind === "metamethod")
    return <Phrase opening={text.kinds[kind]} expression={expression} />;
  return (
    <Phrase opening={opening} expression={expression}>
      <Result verb={text.results[kind]} value={result} />
    </Phrase>
  );
}

type PhraseProps = {
  opening?: string | undefined;
  expression: string;
  children?: ComponentChildren;
};

function Phrase({ opening, expression, children }: PhraseProps) {
  return (
    <p class="lookup-question">
      {opening && <span class="aside">{opening}</span>}
      <code class="clipped lookup-expression">{expression}</code>
      {children}
    </p>
  );
}

function Result({ verb, value }: { verb: string; value: string }) {
  const inWords = text.nameless.get(value);
  return (
    <>
      <span class="aside">{verb}</span>
      {inWords ? <span class="clipped">{inWords}</span> : <code class="clipped">{value}</code>}
    </>
  );
}
