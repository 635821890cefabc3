import type { Exit } from "../../../generated/moonlens.js";
import { FieldValue, TableName } from "./links.tsx";
import { text } from "./strings.ts";
import "./exit.css";

export function leadsOn(exit: Exit | null | undefined): boolean {
  return exit?.kind === "engine" || (exit?.kind === "metatable" && exit.value !== null);
}

/** What hangs from a card that lacks the key: its metatable, a link of the engine's, or nothing. */
export function ExitView({ exit }: { exit: Exit }) {
  return (
    <div class="exit" data-kind={exit.kind} data-leads-on={leadsOn(exit)}>
      <p class="exit-stem">{exit.kind === "metatable" && text.metatable}</p>
      {exit.kind === "metatable" ? <Metatable {...exit} /> : <p class="exit-box">{exit.label}</p>}
    </div>
  );
}

function Metatable({ name, table, field, value, slot }: Exit & { kind: "metatable" }) {
  return (
    <div class="exit-box">
      <p class="clipped" title={name}>
        <TableName name={name} table={table} />
      </p>
      {value === null ? (
        <p class="exit-field">{text.lacks(field)}</p>
      ) : (
        <p class="exit-field" title={`${field} = ${value}`}>
          <span>{field}</span>{" "}
          <span class="clipped">
            <FieldValue field={field} value={value} table={table} slot={slot} />
          </span>
        </p>
      )}
    </div>
  );
}
