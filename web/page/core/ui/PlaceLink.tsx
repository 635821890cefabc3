import type { ComponentChildren } from "preact";
import type { Place } from "../../../generated/moonlens.js";
import { frontPane } from "../state/layout.ts";
import { reveal } from "../state/playback/reveal.ts";
import { baseName } from "../state/workspace.ts";

/** A link that takes the editor to a place in the source. */
export function PlaceLink({ place, children }: { place: Place; children?: ComponentChildren }) {
  function follow(event: Event) {
    event.preventDefault();
    frontPane.value = "code";
    reveal(place, true);
  }
  return (
    <a href={location.pathname} onClick={follow}>
      {children ?? `${place.file}:${place.line}`}
    </a>
  );
}

/** The same, without the file's folders. */
export function LineLink({ place }: { place: Place }) {
  return <PlaceLink place={place}>{shortNameOf(place)}</PlaceLink>;
}

/** As in `Hero.lua:12`. */
export function shortNameOf({ file, line }: Place): string {
  return `${baseName(file)}:${line}`;
}
