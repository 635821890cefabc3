import { text } from "./strings.ts";

/** What the pane shows when there is no lookup to show. */
export function Invitation({ isStepping }: { isStepping: boolean }) {
  return (
    <div class="invitation">
      <svg viewBox="0 0 264 56" width={264} height={56} aria-hidden="true">
        {[1, 101].map((x) => (
          <g key={x} class="invitation-miss" transform={`translate(${x} 1)`}>
            <rect width={62} height={54} rx={8} />
            <path d="m25 21 12 12m0-12L25 33M70 27h22m-5-5 5 5-5 5" />
          </g>
        ))}
        <g class="invitation-found" transform="translate(201 1)">
          <rect width={62} height={54} rx={8} />
          <path d="m23 27 6 6 11-12" />
        </g>
      </svg>
      <h3>{isStepping ? text.between : text.invitation}</h3>
      <p>{isStepping ? text.betweenHelp : text.invitationHelp}</p>
    </div>
  );
}
