import { CircleAlert, Info } from "lucide-preact";
import { useState } from "preact/hooks";
import type { LeadView, ReasonView } from "../../../generated/moonlens.js";
import { frontPane } from "../../core/state/layout.ts";
import { command } from "../../core/state/playback/controls.ts";
import { reveal } from "../../core/state/playback/reveal.ts";
import { view } from "../../core/state/playback/run.ts";
import { followListKeys } from "../../core/ui/keys.ts";
import { NodeButton } from "../../core/ui/NodeButton.tsx";
import { Sentence, SentenceLink } from "./Sentence.tsx";
import { text } from "./strings.ts";
import "./reasons.css";

/** What is the matter with a node. Under each reason are the lines responsible for it. */
export function Reasons({ reasons }: { reasons: ReasonView[] }) {
  return (
    <ul class="reasons" ref={followListKeys}>
      {reasons.map((reason, index) => (
        <Reason key={index} {...reason} />
      ))}
    </ul>
  );
}

function Reason({ text: prose, node, isObstacle, leads }: ReasonView) {
  const Icon = isObstacle ? CircleAlert : Info;
  return (
    <li data-obstacle={isObstacle}>
      <Icon size={14} role="img" aria-label={isObstacle ? text.obstacle : text.note} />
      <p>
        <Sentence prose={prose} />
      </p>
      {node && <NodeButton name={node} />}
      {leads.length > 0 && (
        <ol>
          {leads.map((lead) => (
            <Lead key={lead.text.en.join()} lead={lead} />
          ))}
        </ol>
      )}
    </li>
  );
}

function Lead({ lead }: { lead: LeadView }) {
  const { place, moment } = lead;
  const [isChosen, setChosen] = useState(false);
  function go() {
    setChosen(true);
    if (moment) command({ moment });
    else if (place) {
      frontPane.value = "code";
      reveal(place, true);
    }
  }
  const isCurrent = isChosen && view.value?.moment.fuel === moment?.fuel;
  return (
    <li>
      <SentenceLink step={lead} isCurrent={isCurrent} onPress={go} />
    </li>
  );
}
