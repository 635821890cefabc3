import { X } from "lucide-preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { translated } from "../state/language.ts";
import { IconButton } from "../ui/Button.tsx";
import { type Example, examples, projectOf } from "./catalogue.ts";
import { Prose } from "./Prose.tsx";
import { openExample } from "./state.ts";
import { text } from "./strings.ts";
import "../ui/dialog.css";
import "./gallery.css";

export function Gallery({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);

  function choose(example: Example) {
    dialog.current?.close();
    openExample(example, projectOf(example));
  }

  return (
    <dialog ref={dialog} class="dialog gallery" aria-labelledby={titleId} onClose={onClose}>
      <header>
        <h2 id={titleId}>{text.examples}</h2>
        <span class="spacer" />
        <IconButton label={text.close} icon={X} onClick={() => dialog.current?.close()} />
      </header>
      <ul>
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
    </dialog>
  );
}
