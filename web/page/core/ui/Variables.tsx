import type { OriginSubject, StackLevel, Variable } from "../../../generated/moonlens.js";
import { strings } from "../base/strings.ts";
import { showInObjects } from "../state/selection.ts";
import { WhyButton } from "./WhyButton.tsx";
import "./variables.css";

/** What one call can see. A table leads to its card in the diagram. */
export function Variables({ level: { depth: level, locals, upvalues } }: { level: StackLevel }) {
  if (locals.length + upvalues.length === 0)
    return <p class="aside">{strings.variables.noVariables}</p>;
  return (
    <dl class="variables">
      {locals.map((local, index) => (
        <Row key={index} variable={local} subject={{ local: { level, index } }} />
      ))}
      {upvalues.map((upvalue, index) => (
        <Row
          key={`upvalue ${index}`}
          variable={upvalue}
          subject={{ upvalue: { level, index } }}
          note={strings.variables.upvalue}
        />
      ))}
    </dl>
  );
}

type RowProps = { variable: Variable; subject: OriginSubject; note?: string };

function Row({ variable, subject, note }: RowProps) {
  const { name, value, table, sharedWith } = variable;
  return (
    <div>
      <dt class="clipped">
        {name} {note && <span class="aside">{note}</span>}
      </dt>
      <dd>
        <span class="clipped">
          {table === null ? (
            value
          ) : (
            <button type="button" onClick={() => showInObjects(table)}>
              {value}
            </button>
          )}
          {sharedWith.length > 0 && (
            <span class="aside">{` ${strings.variables.sharedWith(sharedWith)}`}</span>
          )}
        </span>
        <WhyButton subject={subject} name={name} />
      </dd>
    </div>
  );
}
