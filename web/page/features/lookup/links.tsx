// A name leads to its object, and a value to the write that put it there.

import { useContext } from "preact/hooks";
import { strings } from "../../core/base/strings.ts";
import { askWhy, goToWrite } from "../../core/state/origin.ts";
import { showInObjects } from "../../core/state/selection.ts";
import { Drawing } from "./drawing.ts";
import { text } from "./strings.ts";

export function TableName({ name, table }: { name: string; table: number | null }) {
  if (!useContext(Drawing).isLive || table === null) return <>{name}</>;
  return (
    <button type="button" onClick={() => showInObjects(table)}>
      {name}
    </button>
  );
}

type UpvalueProps = { name: string; value: string; owner: number; index: number };

export function UpvalueValue({ name, value, owner, index }: UpvalueProps) {
  if (!useContext(Drawing).isLive) return <>{value}</>;
  return (
    <button
      type="button"
      aria-label={`${value}. ${strings.why.of(name)}`}
      onClick={(event) => askWhy({ captured: { function: owner, index } }, event.currentTarget)}
    >
      {value}
    </button>
  );
}

type FieldProps = { field: string; value: string; table: number | null; slot: number | null };

export function FieldValue({ field, value, table, slot }: FieldProps) {
  if (!useContext(Drawing).isLive || table === null || slot === null) return <>{value}</>;
  return (
    <button
      type="button"
      aria-label={`${value}. ${text.toWrite(field)}`}
      onClick={() => goToWrite(field, table, slot)}
    >
      {value}
    </button>
  );
}
