import { Copy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Draft, ProjectRecord } from "../../core/storage/database.ts";
import { listProjects } from "../../core/storage/projects.ts";
import { Button } from "../../core/ui/Button.tsx";
import { titleOf } from "./sections.ts";
import { text } from "./strings.ts";

/** Offers the drafts of the projects that have one, to begin from a copy. */
export function OtherDrafts({ onChoose }: { onChoose: (draft: Draft) => void }) {
  const [records, setRecords] = useState<ProjectRecord[]>([]);
  // Storage that does not open is told of by the warning, and has no drafts to offer.
  useEffect(() => void listProjects().then(setRecords, () => {}), []);
  const offers = records.flatMap(({ draft, ...record }) => (draft ? [{ ...record, draft }] : []));
  if (offers.length === 0) return null;
  return (
    <details class="exercise-others">
      <summary>{text.exercise.fromOther}</summary>
      {offers.map(({ project, name, draft }) => (
        <Button
          key={project}
          label={[titleOf(draft.task), name].filter(Boolean).join(" · ")}
          icon={Copy}
          look="quiet"
          onClick={() => onChoose(draft)}
        />
      ))}
    </details>
  );
}
