import type { Attachment, Place, PropertyView } from "../../../generated/moonlens.js";
import { strings } from "../../core/base/strings.ts";
import { NO_NODE, selected, titleOf } from "../../core/state/nodeSelection.ts";
import { askAboutNode } from "../../core/state/origin.ts";
import { useQuery } from "../../core/state/queries.ts";
import { baseName } from "../../core/state/workspace.ts";
import { followListKeys } from "../../core/ui/keys.ts";
import { PlaceLink } from "../../core/ui/PlaceLink.tsx";
import { PhysicsFacts } from "./Physics.tsx";
import { text } from "./strings.ts";
import { TileFacts } from "./TileUnderPointer.tsx";
import "../../core/ui/why-button.css";

export function Details() {
  const node = useQuery("nodeDetails", selected.value);

  if (!node) {
    return (
      <p class="node-side nodes-note">{selected.value === NO_NODE ? text.choose : text.absent}</p>
    );
  }
  const { name, variable, making, field, facts, references } = node;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="node-side" aria-label={text.details} tabIndex={0}>
      <header>
        <h3>
          <code>{titleOf(name)}</code> <code class="aside">{name.nativeClass}</code>
        </h3>
        {making && (
          <p class="aside">
            {variable && <code>{variable} · </code>}
            {text.madeAt} <Line place={making} />
          </p>
        )}
        {field && field !== variable && (
          <p class="aside">
            {text.heldIn} <code>{field}</code>
          </p>
        )}
      </header>
      <Questions serial={name.serial} />
      <TileFacts node={name} />
      {references === 0 ? <p>{text.freed}</p> : <Facts serial={name.serial} facts={facts} />}
      <PhysicsFacts serial={name.serial} />
      <Group
        title={text.referenceCount(references)}
        items={node.holders.map((holder) => ({ text: holder, place: null }))}
      />
      <Group title={text.listeners} items={node.listeners} />
      <Group title={text.timers} items={node.timers} />
      <Group title={text.actions} items={node.actions} />
    </section>
  );
}

function Questions({ serial }: { serial: number }) {
  return (
    <p class="node-questions">
      <span aria-hidden>{text.questions.opening}</span>
      {(["see", "tap", "move"] as const).map((question) => (
        <button
          key={question}
          type="button"
          class="why-button"
          aria-label={text.questions.whole(text.questions[question])}
          onClick={(event) => askAboutNode(serial, question, event.currentTarget)}
        >
          {text.questions[question]}
        </button>
      ))}
    </p>
  );
}

/** Pressing a value asks which line gave it. */
function Facts({ serial, facts }: { serial: number; facts: PropertyView[] }) {
  return (
    <dl class="node-facts" ref={followListKeys}>
      {facts.map(({ property, label, value }) => (
        <div key={property}>
          <dt>{label}</dt>
          <dd>
            <button
              type="button"
              aria-label={`${value}. ${strings.why.label} ${text.toChange(label)}`}
              title={`${strings.why.label} ${text.toChange(label)}`}
              onClick={(event) => askAboutNode(serial, { property }, event.currentTarget)}
            >
              {value}
            </button>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Group({ title, items }: { title: string; items: Attachment[] }) {
  if (items.length === 0) return null;
  return (
    <div class="node-group">
      <h4>{title}</h4>
      <ul>
        {items.map((item, index) => (
          <li key={index}>
            {item.text} {item.place && <Line place={item.place} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Line({ place }: { place: Place }) {
  return <PlaceLink place={place}>{`${baseName(place.file)}:${place.line}`}</PlaceLink>;
}
