import { useEffect, useRef, useState } from "preact/hooks";
import type { Project } from "../../generated/moonlens.js";
import { run } from "../state/playback.ts";
import { project, replaceProject, undoably } from "../state/workspace.ts";
import { Button } from "../ui/Button.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Changes } from "./Changes.tsx";
import type { Version } from "./database.ts";
import { explain } from "./failure.ts";
import { formatSize, formatTime } from "./formatting.ts";
import { readVersion } from "./projects.ts";
import { keeper, standing } from "./state.ts";
import { text } from "./strings.ts";
import "./panel.css";
import { listVersions } from "./versions.ts";

const words = text.versions;

export function VersionList({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [versions, setVersions] = useState<Version[]>();
  const [chosen, setChosen] = useState<Version>();
  const [shown, setShown] = useState<{ version: Version; project: Project }>();
  const [fault, setFault] = useState("");
  const kept = keeper.value;
  const complain = (error: unknown) => setFault(explain(error));

  async function list() {
    await kept?.settled;
    const found = await listVersions(kept?.id.value ?? "");
    setVersions(found);
    setChosen(found[0]);
  }
  useEffect(() => void list().catch(complain), [kept]);

  useEffect(() => {
    if (!chosen || !kept?.head) return;
    const show = (read: Project) => setShown({ version: chosen, project: read });
    readVersion(kept.head, chosen.manifest).then(show, complain);
  }, [chosen]);

  function restore() {
    if (!shown) return;
    dialog.current?.close();
    kept?.markVersion();
    const when = formatTime(shown.version.modified, "medium");
    undoably(words.restored(when), () => replaceProject(shown.project));
    run();
  }

  const isSafe = standing.value === "saved";
  const title = `${words.title} · ${kept?.name.value}`;
  return (
    <Panel title={title} class="keeping-versions" dialog={dialog} onClose={onClose}>
      {fault && <p role="alert">{fault}</p>}
      {versions?.length === 0 && <p class="keeping-empty">{words.empty}</p>}
      {chosen && (
        <>
          <div class="versions-body">
            <div role="radiogroup" aria-label={words.title}>
              {versions?.map((version) => (
                <Choice
                  key={version.revision}
                  version={version}
                  isChosen={version === chosen}
                  onChoose={() => setChosen(version)}
                />
              ))}
            </div>
            {shown && <Changes from={project.value} to={shown.project} />}
          </div>
          <footer>
            <p class="aside">{isSafe ? words.reassurance : words.saveFirst}</p>
            <Button
              label={words.restore}
              look="primary"
              disabled={!isSafe || shown?.version !== chosen}
              onClick={restore}
            />
          </footer>
        </>
      )}
    </Panel>
  );
}

type ChoiceProps = { version: Version; isChosen: boolean; onChoose: () => void };

function Choice({ version: { revision, modified, manifest }, isChosen, onChoose }: ChoiceProps) {
  const sizes = manifest.files.map((file) => file.size);
  const facts = [revision === 1 && words.first, text.list.files(sizes.length), formatSize(sizes)];
  return (
    <label>
      <input type="radio" name="version" checked={isChosen} onChange={onChoose} />
      {formatTime(modified, "medium")}
      <span class="aside">{facts.filter(Boolean).join(" · ")}</span>
    </label>
  );
}
