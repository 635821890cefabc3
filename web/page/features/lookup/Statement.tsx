import { useQuery } from "../../core/state/queries.ts";
import { Variables } from "../../core/ui/Variables.tsx";
import { text } from "./strings.ts";

/** A step that is no lookup shows the variables that its statement is about to use. */
export function Statement() {
  const level = useQuery("stack")?.find((level) => level.isCurrent);
  return (
    <div class="statement">
      <h3>{text.variables}</h3>
      {level && <Variables level={level} />}
      <p class="aside">{text.betweenHelp}</p>
    </div>
  );
}
