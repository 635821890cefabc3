// The selected node's physics body, or a scene's world, in the details and on the stage.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Attachment, Neighbor, PhysicsView } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";
import { useQuery } from "../../core/state/queries.ts";
import { LineLink } from "../../core/ui/PlaceLink.tsx";
import "./physics.css";

const text = translated({
  en: { why: "Why no contact with", choose: "choose a body…" },
  zh: { why: "为什么没有碰到", choose: "选择一个刚体…" },
});

const outlines = signal<PhysicsView["outlines"]>([]);

export function PhysicsFacts({ serial }: { serial: number }) {
  const physics = useQuery("nodePhysics", serial);
  useEffect(() => {
    outlines.value = physics?.outlines ?? [];
    return () => {
      outlines.value = [];
    };
  }, [physics]);

  if (!physics) return null;
  return (
    <div class="node-group node-physics">
      <h4>{physics.title}</h4>
      <dl class="node-facts">
        {physics.facts.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {physics.shapes.map(({ label, value }, index) => (
        <p key={index}>
          <code>{label}</code> {value}
        </p>
      ))}
      <Question key={serial} serial={serial} neighbors={physics.neighbors} />
    </div>
  );
}

function Question({ serial, neighbors }: { serial: number; neighbors: Neighbor[] }) {
  const [chosen, setChosen] = useState<Neighbor>();
  // The body that was asked about stays in the list, however far it goes.
  const isListed = !chosen || neighbors.some(({ body }) => body === chosen.body);
  const choices = isListed ? neighbors : [chosen, ...neighbors];

  if (choices.length === 0) return null;
  return (
    <>
      <label>
        {text.why}
        <select
          value={chosen?.body ?? ""}
          onChange={({ currentTarget }) => {
            setChosen(choices.find(({ body }) => body === Number(currentTarget.value)));
          }}
        >
          <option value="">{text.choose}</option>
          {choices.map(({ body, title }) => (
            <option key={body} value={body}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <div role="status">{chosen && <Answer serial={serial} other={chosen.body} />}</div>
    </>
  );
}

function Answer({ serial, other }: { serial: number; other: number }) {
  const answer = useQuery("whyNoContact", serial, other);
  if (!answer) return null;
  return (
    <>
      <Sentence {...answer.collision} />
      <Sentence {...answer.report} />
    </>
  );
}

function Sentence({ text, place }: Attachment) {
  return (
    <p>
      {text} {place && <LineLink place={place} />}
    </p>
  );
}

export function PhysicsOutlines() {
  if (outlines.value.length === 0) return null;
  const path = outlines.value.map((line) => `M${line.join(" ")}`).join("");
  return (
    <div class="node-outline" aria-hidden>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="presentation">
        <path class="outline-body" d={path} />
      </svg>
    </div>
  );
}
