import { useState } from "preact/hooks";
import type { Profile } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";
import { number } from "../../core/base/numbers.ts";
import { Button } from "../../core/ui/Button.tsx";
import { followListKeys } from "../../core/ui/keys.ts";
import { LineLink } from "../../core/ui/PlaceLink.tsx";
import { percent, text } from "./strings.ts";

const ROWS_AT_ONCE = 40;
const MEASURES = ["own", "total", "calls"] as const;

export function FunctionTable({ profile: { functions, fuel } }: { profile: Profile }) {
  const [order, setOrder] = useState<(typeof MEASURES)[number]>("own");
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  const sorted = functions.toSorted((one, other) => other[order] - one[order]);
  const more = Math.min(functions.length - rows, ROWS_AT_ONCE);

  return (
    <>
      <table class="profile-table" aria-label={text.functions}>
        <thead>
          <tr>
            <th scope="col">{text.columns.function}</th>
            {MEASURES.map((measure) => (
              <th key={measure} scope="col" aria-sort={order === measure ? "descending" : "none"}>
                <button type="button" title={text.tips[measure]} onClick={() => setOrder(measure)}>
                  {text.columns[measure]}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={followListKeys}>
          {sorted.slice(0, rows).map(({ function: { name, place }, own, total, calls }) => (
            <tr key={`${name.en} ${place?.file} ${place?.from}`}>
              <th scope="row">
                <div>
                  <code class="clipped" title={translated(name)}>
                    {translated(name)}
                  </code>
                  {place && <LineLink place={place} />}
                </div>
              </th>
              {[own, total].map((part, column) => (
                <td key={column} style={{ "--share": percent(part, fuel) }}>
                  {number(part)} <span class="aside">{percent(part, fuel)}</span>
                </td>
              ))}
              <td>{calls > 0 && number(calls)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more > 0 && (
        <Button label={text.more(more)} look="quiet" onClick={() => setRows(rows + more)} />
      )}
    </>
  );
}
