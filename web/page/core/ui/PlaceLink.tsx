import type { ComponentChildren } from "preact";
import type { Place } from "../../../generated/moonlens.js";
import { frontPane } from "../state/layout.ts";
import { reveal } from "../state/playback.ts";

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
