import { X } from "lucide-preact";
import { IconButton } from "../../core/ui/Button.tsx";
import { Prose } from "./Prose.tsx";
import { explainedExample, hideExplanation } from "./state.ts";
import { text } from "./strings.ts";
import "./note.css";

export function ExampleNote() {
  const example = explainedExample.value;
  if (!example) return null;
  return (
    <div class="example-note" role="note" aria-label={text.about}>
      <div>
        <p>
          <Prose text={example.detail ?? example.summary} />
        </p>
        <p>
          <strong>{text.lookAt}</strong>
          <Prose text={example.lookAt} />
        </p>
      </div>
      <IconButton label={text.hide} icon={X} onClick={hideExplanation} />
    </div>
  );
}
