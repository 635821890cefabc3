import type { CallView } from "../../../generated/moonlens.js";
import { text } from "./strings.ts";

/** Which argument of the call that has just begun met which parameter. */
export function CallBinding({ call: { sentence, bindings } }: { call: CallView }) {
  return (
    <div class="call-binding">
      {bindings.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{text.argument}</th>
              <td />
              <th>{text.parameter}</th>
            </tr>
          </thead>
          <tbody>
            {bindings.map(({ parameter, argument }, index) => (
              <tr key={index} data-self={parameter === "self"}>
                <td>{argument === null ? <i>{text.noArgument}</i> : <code>{argument}</code>}</td>
                <td aria-hidden="true">→</td>
                <td>{parameter === null ? <i>{text.dropped}</i> : <code>{parameter}</code>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p>{sentence}</p>
    </div>
  );
}
