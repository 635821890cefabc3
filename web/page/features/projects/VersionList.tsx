import { batch } from "@preact/signals";
import type { Project } from "../../../generated/moonlens.js";
import { formatSize } from "../../core/base/formatting.ts";
import { notify } from "../../core/state/notices.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import { project, replaceProject } from "../../core/state/workspace.ts";
import type { Draft } from "../../core/storage/drafts.ts";
import { readVersion } from "../../core/storage/projects.ts";
import { autosaver, saveStatus } from "../../core/storage/state.ts";
import { listVersions } from "../../core/storage/versions.ts";
import { HistoryPanel, type Snapshot } from "../../core/ui/HistoryPanel.tsx";
import { text } from "./strings.ts";

const words = text.versions;

export function VersionList({ onClose }: { onClose: () => void }) {
  return (
    <HistoryPanel
      key={autosaver.value}
      title={`${words.title} · ${autosaver.value?.name.value}`}
      words={words}
      list={snapshots}
      obstacle={saveStatus.value === "saved" ? undefined : words.saveFirst}
      onRestore={restore}
      onClose={onClose}
    />
  );
}

async function snapshots(): Promise<Snapshot[]> {
  await autosaver.value?.settled;
  const head = autosaver.value?.head;
  if (!head) return [];
  return (await listVersions(head.record.project)).map(
    ({ revision, modified, manifest, draft }) => {
      const sizes = manifest.files.map((file) => file.size);
      const facts = [
        revision === 1 && words.first,
        text.list.files(sizes.length),
        formatSize(sizes),
      ];
      const detail = facts.filter(Boolean).join(" · ");
      return { time: modified, detail, draft, read: () => readVersion(head, manifest) };
    },
  );
}

function restore(earlier: Project, when: string, draft: Draft | undefined): void {
  const kept = autosaver.value;
  if (!kept) return;
  const show = (shown: Project, itsDraft: Draft | undefined) => {
    kept.markVersion();
    batch(() => {
      kept.draft.value = itsDraft;
      replaceProject(shown);
    });
    run();
  };
  const before = [project.value, kept.draft.value] as const;
  show(earlier, draft ?? kept.draft.value);
  notify({ tone: "done", text: words.restored(when), undo: () => show(...before) });
}
