import { text } from "./strings.ts";

/** What the pane says when there is no lookup to show. */
export function Invitation({ isStepping }: { isStepping: boolean }) {
  return (
    <div class="invitation">
      <h3>{isStepping ? text.between : text.invitation}</h3>
      <p>{isStepping ? text.betweenHelp : text.invitationHelp}</p>
    </div>
  );
}
