import { useState } from "preact/hooks";
import type { Project } from "../../../../generated/moonlens.js";
import { type Draft, solutionOf } from "../../../core/storage/drafts.ts";
import { Button } from "../../../core/ui/Button.tsx";
import { SolutionChanges } from "../SolutionChanges.tsx";
import { editDraft } from "./draft.ts";
import { text } from "./strings.ts";

/** What the draft's solution changes, and a way to leave it out. */
export function SolutionPart({ starter, draft: { solution } }: { starter: Project; draft: Draft }) {
  const [removed, setRemoved] = useState<Draft["solution"]>();

  function change(next: Draft["solution"]) {
    setRemoved(next.length === 0 ? solution : undefined);
    editDraft({ solution: next });
  }

  return (
    <div class="exercise-solution solution" tabIndex={-1}>
      {solution.length === 0 && <p>{text.solving.none}</p>}
      <SolutionChanges from={starter} to={solutionOf(starter, solution)} />
      {(solution.length > 0 || removed) && (
        <Button
          label={removed ? text.solving.putBack : text.solving.leaveOut}
          data-once
          onClick={() => change(removed ?? [])}
        />
      )}
    </div>
  );
}
