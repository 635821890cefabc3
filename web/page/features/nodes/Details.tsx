import type { Attachment } from "../../../generated/moonlens.js";
import { NO_NODE, selected, titleOf } from "../../core/state/nodeSelection.ts";
import { askAboutNode } from "../../core/state/origin.ts";
import { useQuery } from "../../core/state/queries.ts";
import { LineLink } from "../../core/ui/PlaceLink.tsx";
import { PhysicsFacts } from "./Physics.tsx";
import { Properties } from "./Properties.tsx";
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
            {text.madeAt} <LineLink place={making} />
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
      {references === 0 ? (
        <p>{text.freed}</p>
      ) : (
        <Properties key={name.serial} serial={name.serial} facts={facts} />
      )}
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

function Group({ title, items }: { title: string; items: Attachment[] }) {
  if (items.length === 0) return null;
  return (
    <div class="node-group">
      <h4>{title}</h4>
      <ul>
        {items.map((item, index) => (
          <li key={index}>
            {item.text} {item.place && <LineLink place={item.place} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
