import type { OriginSubject } from "../../../generated/moonlens.js";
import { strings } from "../base/strings.ts";
import { askWhy } from "../state/origin.ts";
import "./why-button.css";

type Props = {
  /** Without one, it asks about the field last pressed. */
  subject?: OriginSubject;
  /** The variable or field that holds the value. Without one, it is the value of an error. */
  name?: string;
};

/** Asks where a value came from. */
export function WhyButton({ subject, name }: Props) {
  const tip = name === undefined ? strings.why.ofError : strings.why.of(name);
  return (
    <button
      type="button"
      class="why-button"
      aria-label={`${strings.why.label} ${tip}`}
      title={tip}
      onClick={(event) => askWhy(subject, event.currentTarget)}
      data-label={strings.why.label}
    />
  );
}
