import { Circle, CircleCheck, CircleX, Lightbulb } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { CheckResult } from "../../../generated/moonlens.js";
import { text } from "./strings.ts";

type Props = { title: string; result: CheckResult | undefined; children?: ComponentChildren };

export function CheckRow({ title, result, children }: Props) {
  const details = [
    [text.tried, result?.tried],
    [text.expected, result?.expected],
    [text.saw, result?.saw],
  ].filter(([, detail]) => detail);
  return (
    <li>
      {!result && <Circle size={16} aria-hidden />}
      {result?.passed && (
        <CircleCheck size={16} class="passed" role="img" aria-label={text.passed} />
      )}
      {result?.passed === false && (
        <CircleX size={16} class="failed" role="img" aria-label={text.failed} />
      )}
      <div>
        {title}
        {details.map(([name, detail]) => (
          <dl key={name}>
            <dt class="aside">{name}</dt>
            <dd>
              <pre>{detail}</pre>
            </dd>
          </dl>
        ))}
        {result?.mistake && (
          <p class="check-hint">
            <Lightbulb size={14} role="img" aria-label={text.mistake} />
            {result.mistake.message}
          </p>
        )}
        {children}
      </div>
    </li>
  );
}
