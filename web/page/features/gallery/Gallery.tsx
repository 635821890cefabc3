import { useRef } from "preact/hooks";
import { translated } from "../../core/base/language.ts";
import { Panel } from "../../core/ui/Panel.tsx";
import { type Example, examples, projectOf } from "./catalogue.ts";
import { Prose } from "./Prose.tsx";
import { openExample } from "./state.ts";
import { text } from "./strings.ts";
import "./gallery.css";

export function Gallery({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);

  function choose(example: Example) {
    dialog.current?.close();
    openExample(example, projectOf(example));
  }

  return (
    <Panel title={text.examples} class="gallery" dialog={dialog} onClose={onClose}>
      <ul class="panel-body">
        {examples.map((example) => (
          <li key={example.folder} class="example-card">
            <img src={example.thumbnail} alt="" width={480} height={320} />
            <h3>
              <button type="button" onClick={() => choose(example)}>
                {translated(example.title)}
              </button>
            </h3>
            <p>
              <Prose text={translated(example.summary)} />
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
