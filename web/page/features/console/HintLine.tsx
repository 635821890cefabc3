import { History, Lightbulb, WandSparkles } from "lucide-preact";
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ConsoleEntry } from "../../../generated/moonlens.js";
import { editOf, isTrying } from "../../core/state/fixes.ts";
import { canMake, labelOf, makeEdit, messageOf } from "../../core/state/hints.ts";
import { command } from "../../core/state/playback/controls.ts";
import { isCurrent } from "../../core/state/problems.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { PlaceLink } from "../../core/ui/PlaceLink.tsx";
import { text } from "./strings.ts";
import "./hints.css";

/** What leads from a hint with this code to further reading. An embed has none. */
export const FurtherReading = createContext<ComponentType<{ code: string }>>(() => null);

/** A hint in the console. Its edit is offered only while the text is still what was run. */
export function HintLine({ entry, index }: { entry: ConsoleEntry; index?: number }) {
  const Reading = useContext(FurtherReading);
  const edit = editOf(entry);
  const places = [entry.place, ...(edit?.changes.map(([place]) => place) ?? [])];
  return (
    <div class="console-problem" data-kind="hint">
      <Lightbulb size={14} role="img" aria-label={text.hint} />
      <div>
        <p>{messageOf(entry)}</p>
        <div class="hint-actions" aria-busy={index !== undefined && isTrying.value}>
          {entry.place && <PlaceLink place={entry.place} />}
          {edit && places.every((place) => place && isCurrent(place)) && canMake(edit) && (
            <Button label={labelOf(edit)} icon={WandSparkles} onClick={() => makeEdit(edit)} />
          )}
          {index !== undefined && (
            <IconButton
              label={text.toEntry}
              icon={History}
              onClick={() => command({ entry: index })}
            />
          )}
          {entry.hint && <Reading code={entry.hint.code} />}
        </div>
      </div>
    </div>
  );
}
