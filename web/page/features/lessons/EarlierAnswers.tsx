import { decodeLink } from "../../../generated/moonlens.js";
import { HistoryPanel, type Snapshot } from "../../core/ui/HistoryPanel.tsx";
import { loadProgress } from "./progress.ts";
import { lesson, restoreAnswer } from "./state.ts";
import { text } from "./strings.ts";

const words = text.earlier;

export function EarlierAnswers({ onClose }: { onClose: () => void }) {
  const current = lesson.value;
  if (!current) return null;
  return (
    <HistoryPanel
      key={current}
      title={words.title}
      words={words}
      list={async () => snapshotsOf(current.id)}
      onRestore={(earlier, when) => restoreAnswer(current, earlier, when)}
      onClose={onClose}
    />
  );
}

function snapshotsOf(id: string | null): Snapshot[] {
  return loadProgress(id).earlier.map(({ edits, time, cause }) => ({
    time,
    detail: words.causes[cause],
    read: async () => decodeLink(edits),
  }));
}
