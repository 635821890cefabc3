import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Card } from "../../../generated/moonlens.js";
import { Drawing } from "./drawing.ts";
import { FieldValue, TableName, UpvalueValue } from "./links.tsx";
import { text } from "./strings.ts";
import "./card.css";

type Props = { card: Card; verdict: ComponentChildren; children?: ComponentChildren };

/** A table with its fields, or a function with its upvalues. */
export function PlaceCard({ card, verdict, children }: Props) {
  const { name, role, table } = card;
  const fields = card.fields.slice(0, useContext(Drawing).rows);
  const unlisted = card.moreFields + card.fields.length - fields.length;
  const isFunction = role === "function";
  return (
    <div class="hop-card">
      <header title={`${name} (${text.roles[role]})`}>
        <h3 class="clipped">
          <TableName name={name} table={table} />
        </h3>
        <span class="aside clipped">{text.roles[role]}</span>
      </header>
      <dl>
        {fields.map(({ key, value, sought, slot }, index) => (
          <div key={index} data-sought={sought} title={`${key} = ${value}`}>
            <dt class="clipped">
              {key} {isFunction && <span class="aside">{text.upvalue}</span>}
            </dt>
            <dd class="clipped">
              {card.function === null ? (
                <FieldValue field={key} value={value} table={table} slot={slot} />
              ) : (
                <UpvalueValue name={key} value={value} owner={card.function} index={slot} />
              )}
            </dd>
          </div>
        ))}
      </dl>
      {fields.length === 0 && !isFunction && <p class="aside">{contentsOf(role, unlisted)}</p>}
      {children}
      <footer>
        {verdict}
        {fields.length > 0 && unlisted > 0 && (
          <span class="aside hop-more" title={text.moreFields(unlisted)}>
            <span aria-hidden="true">{`+${unlisted}`}</span>
            <span class="unseen">{text.moreFields(unlisted)}</span>
          </span>
        )}
      </footer>
    </div>
  );
}

export function contentsOf(role: Card["role"], count: number): string {
  if (count === 0) return text.noFields;
  return role === "native" ? text.members(count) : text.fields(count);
}
