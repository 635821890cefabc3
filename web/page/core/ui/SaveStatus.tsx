import { autosaver, saveStatus } from "../storage/state.ts";
import { text } from "../storage/strings.ts";
import "./save-status.css";

/** The open project's name, and whether it is saved. */
export function SaveStatus() {
  return (
    <p class="save-status" data-status={saveStatus.value}>
      <b class="clipped">{autosaver.value?.name.value}</b>
      <span class="aside">{text.states[saveStatus.value]}</span>
    </p>
  );
}
