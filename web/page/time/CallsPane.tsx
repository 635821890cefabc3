import {
  ArrowDownToDot,
  ArrowUpFromDot,
  FastForward,
  type LucideIcon,
  RedoDot,
} from "lucide-preact";
import type { StackLevel, Stride } from "../../generated/moonlens.js";
import { useQuery } from "../lens/queries.ts";
import { command, mode, syntaxError } from "../state/playback.ts";
import { baseName } from "../state/workspace.ts";
import { Button } from "../ui/Button.tsx";
import { PlaceLink } from "../ui/PlaceLink.tsx";
import { text } from "./strings.ts";
import { Variables } from "./Variables.tsx";
import "./calls.css";

const STRIDES: [Stride, LucideIcon][] = [
  ["into", ArrowDownToDot],
  ["over", RedoDot],
  ["out", ArrowUpFromDot],
  ["continue", FastForward],
];

/** The call stack with its variables, and a debugger's ways to move, in both directions. */
export function CallsPane() {
  const stack = useQuery("stack");
  const levels = mode.value === "playing" ? [] : (stack ?? []);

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
          <Call key={levels.length - index} level={level} isInnermost={index === 0} />
        ))}
      </div>
    </section>
  );
}

function Call({ level, isInnermost }: { level: StackLevel; isInnermost: boolean }) {
  const { name, defined, place } = level;
  const where = place && `${baseName(place.file)}:${place.line}`;
  return (
    <details open={isInnermost}>
      <summary>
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
