import type { Explanation } from "../../../generated/moonlens.js";
import { PlaceLink } from "../../core/ui/PlaceLink.tsx";
import { text } from "./strings.ts";
import "./assist.css";

/** What the editor says of a name, on hover and beside a completion. */
export function ExplanationCard({ explanation }: { explanation: Explanation }) {
  const { signatures, route, summary, details, definition } = explanation;
  return (
    <div class="explanation">
      <code>{signatures.join("\n")}</code>
      {summary && <p>{summary}</p>}
      {details.length > 0 && <code class="aside">{details.join("\n")}</code>}
      {route.length > 0 && <p class="aside">{text.route(route)}</p>}
      {definition && <PlaceLink place={definition} />}
    </div>
  );
}
