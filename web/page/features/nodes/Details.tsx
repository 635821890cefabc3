import type { Attachment } from "../../../generated/moonlens.js";
import { NO_NODE, selected, titleOf } from "../../core/state/nodeSelection.ts";
import { useQuery } from "../../core/state/queries.ts";
import { PlaceLink } from "../../core/ui/PlaceLink.tsx";
import { text } from "./strings.ts";
import { TileFacts } from "./TileUnderPointer.tsx";

export function Details() {
  const node = useQuery("nodeDetails", selected.value);

  if (!node) {
    return (
      <p class="node-side nodes-note">{selected.value === NO_NODE ? text.choose : text.absent}</p>
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="node-side" aria-label={text.details} tabIndex={0}>
      <h3>
        <code>{titleOf(node.name)}</code> <code class="aside">{node.name.nativeClass}</code>
      </h3>
      <TileFacts node={node.name} />
      <dl class="node-facts">
        {node.facts.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Group
        title={text.referenceCount(node.references)}
        items={node.holders.map((holder) => ({ text: holder, place: null }))}
      />
      <Group title={text.listeners} items={node.listeners} />
      <Group title={text.timers} items={node.timers} />
      <Group title={text.actions} items={node.actions} />
    </section>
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
            {item.text}{" "}
            {item.place && (
              <PlaceLink place={item.place}>
                {item.place.file.split("/").at(-1)}:{item.place.line}
              </PlaceLink>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
