import { render } from "preact";
import type { LookupView, Place } from "../../../generated/moonlens.js";
import { isAtSlide } from "../../core/state/focus.ts";
import { currentSlide } from "../../core/state/walkthrough.ts";
import { svgOf } from "../../core/ui/diagramFiles.ts";
import { SaveDiagram } from "../../core/ui/SaveDiagram.tsx";
import { Picture } from "./Picture.tsx";

/** The pane folds and clips a chain to fit, so the file is drawn apart, with all of it. */
export function SaveLookup({ lookup, place }: { lookup: LookupView; place: Place | null }) {
  function draw(): Blob {
    const caption = isAtSlide.value ? currentSlide.value?.caption : undefined;
    const easel = document.body.appendChild(document.createElement("div"));
    try {
      render(<Picture lookup={lookup} place={place} caption={caption} />, easel);
      return svgOf(easel.firstElementChild as SVGSVGElement);
    } finally {
      render(null, easel);
      easel.remove();
    }
  }
  return (
    <span class="lookup-saving">
      <SaveDiagram name="lookup" draw={draw} />
    </span>
  );
}
