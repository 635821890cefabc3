import { useComputed } from "@preact/signals";
import { Info } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LookupView } from "../../generated/moonlens.js";
import { mode, syntaxError, view } from "../state/playback.ts";
import { strings } from "../strings.ts";
import { PlaceLink } from "../ui/PlaceLink.tsx";
import { Hop, Shadowed } from "./Hop.tsx";
import { Invitation } from "./Invitation.tsx";
import "./lookup.css";

const text = strings.lookup;

export function LookupPane() {
  const step = useComputed(() => {
    const isStepping = mode.value === "paused" || mode.value === "seeking";
    return isStepping && !syntaxError.value ? view.value : null;
  }).value;

  return (
    <section class="pane lookup-pane" aria-label={strings.panes.lookup}>
      <div class="pane-bar">
        <h2>{strings.panes.lookup}</h2>
        {step?.lookup && <Question lookup={step.lookup} />}
        <span class="spacer" />
        {step?.place && (
          <span class="aside lookup-place">
            <PlaceLink place={step.place} />
          </span>
        )}
      </div>
      {step?.notice && (
        <p class="lookup-notice">
          <Info size={14} aria-hidden />
          {step.notice}
        </p>
      )}
      <div class="lookup-body" aria-live="polite">
        {step?.lookup ? <Route lookup={step.lookup} /> : <Invitation isStepping={step !== null} />}
      </div>
    </section>
  );
}

function Question({ lookup: { kind, expression, result } }: { lookup: LookupView }) {
  return (
    <p class="lookup-question">
      <span class="aside">{text.kinds[kind]}</span>
      <code class="clipped lookup-expression">{expression}</code>
      {result !== null && (
        <>
          <span class="aside">{text.results[kind]}</span>
          <code class="clipped">{result}</code>
        </>
      )}
    </p>
  );
}

function Route({ lookup: { hops, key, shadowed } }: { lookup: LookupView }) {
  const route = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = route.current?.querySelector("[aria-current]");
    current?.scrollIntoView({ block: "nearest", inline: "nearest" });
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
