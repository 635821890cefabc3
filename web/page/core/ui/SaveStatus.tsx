import { keeper, standing } from "../storage/state.ts";
import { text } from "../storage/strings.ts";
import "./save-status.css";

/** The open project's name, and whether it is saved. */
export function Standing() {
  return (
    <p class="standing" data-standing={standing.value}>
      <b class="clipped">{keeper.value?.name.value}</b>
      <span class="aside">{text.states[standing.value]}</span>
    </p>
  );
}
