import { CircleAlert } from "lucide-preact";
import { frontPane, type Pane } from "../state/layout.ts";
import { problems } from "../state/problems.ts";
import { strings } from "../strings.ts";

const PANES: Pane[] = ["code", "stage", "lookup", "console"];

export function PaneTabs({ front, hasStage }: { front: Pane; hasStage: boolean }) {
  return (
    <div class="pane-tabs" role="tablist" aria-label={strings.panes.label}>
      {PANES.filter((pane) => hasStage || pane !== "stage").map((pane) => (
        <button
          key={pane}
          type="button"
          role="tab"
          aria-selected={pane === front}
          onClick={() => {
            frontPane.value = pane;
          }}
        >
          {strings.panes[pane]}
          {pane === "console" && problems.value.length > 0 && <CircleAlert size={14} aria-hidden />}
        </button>
      ))}
    </div>
  );
}
