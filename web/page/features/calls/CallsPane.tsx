import {
  ArrowDownToDot,
  ArrowUpFromDot,
  FastForward,
  type LucideIcon,
  RedoDot,
} from "lucide-preact";
import type { StackLevel, StepKind } from "../../../generated/moonlens.js";
import { command } from "../../core/state/playback/controls.ts";
import { mode, syntaxError } from "../../core/state/playback/run.ts";
import { useQuery } from "../../core/state/queries.ts";
import { selectedCall } from "../../core/state/question.ts";
import { Button } from "../../core/ui/Button.tsx";
import { PlaceLink, shortNameOf } from "../../core/ui/PlaceLink.tsx";
import { Variables } from "../../core/ui/Variables.tsx";
import { text } from "./strings.ts";
import "./calls.css";

const STRIDES: [StepKind, LucideIcon][] = [
  ["into", ArrowDownToDot],
  ["over", RedoDot],
  ["out", ArrowUpFromDot],
  ["continue", FastForward],
];

/** The call stack with its variables, and a debugger's ways to move, in both directions. */
export function CallsPane() {
  const stack = useQuery("stack");
  const levels = mode.value === "playing" ? [] : (stack ?? []);
  const selected = selectedCall.value ?? levels.findIndex((level) => level.isCurrent);

  return (
    <section aria-label={text.calls}>
      <fieldset class="strides" disabled={syntaxError.value !== null}>
        {STRIDES.map(([stride, icon]) => (
          <Button
            key={stride}
            label={text.forwards[stride]}
            icon={icon}
            look="quiet"
            onClick={() => command({ forwards: stride })}
          />
        ))}
        {STRIDES.map(([stride, icon]) => (
          <Button
            key={`back ${stride}`}
            label={text.backwards[stride]}
            icon={icon}
            look="quiet"
            onClick={() => command({ backwards: stride })}
          />
        ))}
      </fieldset>
      <div class="calls">
        {levels.length === 0 && <p class="aside">{text.noCalls}</p>}
        {levels.map((level, index) => (
          <Call
            key={levels.length - index}
            level={level}
            index={index}
            isSelected={index === selected}
          />
        ))}
      </div>
    </section>
  );
}

type CallProps = { level: StackLevel; index: number; isSelected: boolean };

/** The selected call shows its variables, and questions are asked in its scope. */
function Call({ level, index, isSelected }: CallProps) {
  const { name, defined, place } = level;
  const where = place && shortNameOf(place);
  function select(event: Event) {
    event.preventDefault();
    selectedCall.value = index;
  }
  return (
    <details open={isSelected}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button already */}
      <summary aria-current={isSelected} onClick={select}>
        <code>
          {defined === 0 ? (place?.file ?? text.loadedString) : (name ?? text.unnamed(defined))}
        </code>
        {place && <span class="aside call-place">{where}</span>}
      </summary>
      {place && (
        <span class="aside call-place">
          <PlaceLink place={place}>{where}</PlaceLink>
        </span>
      )}
      <Variables level={level} />
    </details>
  );
}
