import { batch } from "@preact/signals";
import type { Project } from "../../generated/moonlens.js";
import { notify } from "../state/notices.ts";
import { run } from "../state/playback.ts";
import { project, replaceProject } from "../state/workspace.ts";
import type { Draft } from "./database.ts";
import { formatSize } from "./formatting.ts";
import { HistoryPanel, type Snapshot } from "./HistoryPanel.tsx";
import { readVersion } from "./projects.ts";
import { keeper, standing } from "./state.ts";
import { text } from "./strings.ts";
import { listVersions } from "./versions.ts";

const words = text.versions;

export function VersionList({ onClose }: { onClose: () => void }) {
  return (
    <HistoryPanel
      key={keeper.value}
      title={`${words.title} · ${keeper.value?.name.value}`}
      words={words}
      list={snapshots}
      obstacle={standing.value === "saved" ? undefined : words.saveFirst}
      onRestore={restore}
      onClose={onClose}
    />
  );
}

async function snapshots(): Promise<Snapshot[]> {
  await keeper.value?.settled;
  const head = keeper.value?.head;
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
  const kept = keeper.value;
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
