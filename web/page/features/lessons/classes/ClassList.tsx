import { Users } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatTime } from "../../../core/base/formatting.ts";
import { showDialog } from "../../../core/ui/dialogs.tsx";
import { Panel } from "../../../core/ui/Panel.tsx";
import { Choice, ExerciseChoice } from "../authoring/ExerciseChoice.tsx";
import { useAttempt } from "../useAttempt.ts";
import { showClass } from "./ClassPanel.tsx";
import { type ClassSummary, createClass, listClasses, openClass } from "./library.ts";
import { text } from "./strings.ts";

const words = text.list;

/** The class that is chosen gets the answer in `link`. */
export function showClassList(link?: string): void {
  showDialog(async () => ({ onClose }) => <ClassList answer={link} onClose={onClose} />);
}

export function ClassList({ answer, onClose }: { answer?: string; onClose: () => void }) {
  const panel = useRef<HTMLDialogElement>(null);
  const [classes, setClasses] = useState<ClassSummary[]>([]);
  const [fault, attempt] = useAttempt();
  useEffect(() => void listClasses().then(setClasses), []);

  return (
    <Panel title={words.title} class="class-list-panel" dialog={panel} onClose={onClose}>
      <div class="panel-body class-list">
        {classes.length > 0 && (
          <section>
            <h3>{words.yours}</h3>
            {classes.map(({ id, name, paths, modified }) => (
              <Choice
                key={id}
                icon={Users}
                name={name}
                detail={`${text.answers(paths.filter(isAnswer).length)} · ${formatTime(modified)}`}
                onChoose={() => attempt(async () => showClass(await openClass(id), answer))}
              />
            ))}
            <p class="aside">{words.managed}</p>
          </section>
        )}
        <section>
          <h3>{words.begin}</h3>
          <p>{words.about}</p>
          <ExerciseChoice onChoose={(bundle) => showClass(createClass(bundle), answer)} />
        </section>
      </div>
      {fault && <p role="alert">{fault}</p>}
    </Panel>
  );
}

function isAnswer(path: string): boolean {
  return path.startsWith("answers/");
}
