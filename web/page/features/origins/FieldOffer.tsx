import { offeredField } from "../../core/state/origin.ts";
import { WhyButton } from "../../core/ui/WhyButton.tsx";
import { text } from "./strings.ts";
import "./origins.css";

/** Follows a press on a field, whose card has no room for a button of its own. */
export function FieldOffer() {
  const name = offeredField.value;
  if (name === null) return null;
  return (
    <p class="origin-offer">
      <span class="clipped">{text.offer(name)}</span>
      <WhyButton name={name} />
    </p>
  );
}
