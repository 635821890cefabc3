import { MoveHorizontal, ZoomIn, ZoomOut } from "lucide-preact";
import type { RefObject } from "preact";
import { IconButton } from "../../core/ui/Button.tsx";
import { text } from "./strings.ts";

/** A scale that the user chose, or whichever fits the pane's width. */
export type Zoom = number | "fit";

const SCALES = [0.4, 0.55, 0.7, 0.85, 1, 1.25, 1.6];
/** Any smaller and the text would be under 10 pixels, so the pane scrolls instead. */
const MIN_FIT = 0.8;
const MAX_FIT = 1;
/** A step of less than this would not be seen. */
const MIN_STEP = 0.03;
/** Sized in rem, the diagram grows with the page's type. */
const PIXELS_PER_REM = 16;

/** The CSS width of a diagram that is so many of its own pixels wide. */
export function widthAt(zoom: Zoom, width: number): string {
  const scaled = (scale: number) => `${(width * scale) / PIXELS_PER_REM}rem`;
  return zoom === "fit" ? `clamp(${scaled(MIN_FIT)}, 100%, ${scaled(MAX_FIT)})` : scaled(zoom);
}

type Props = { zoom: Zoom; svg: RefObject<SVGSVGElement | null>; onZoom: (zoom: Zoom) => void };

export function ZoomButtons({ zoom, svg, onZoom }: Props) {
  const now = () => (svg.current ? scaleOf(svg.current) : MAX_FIT);
  const zoomOut = () => onZoom(SCALES.findLast((scale) => scale < now() - MIN_STEP) ?? zoom);
  const zoomIn = () => onZoom(SCALES.find((scale) => scale > now() + MIN_STEP) ?? zoom);
  return (
    <>
      <IconButton
        label={text.zoomOut}
        icon={ZoomOut}
        disabled={zoom === SCALES[0]}
        onClick={zoomOut}
      />
      <IconButton
        label={text.zoomIn}
        icon={ZoomIn}
        disabled={zoom === SCALES.at(-1)}
        onClick={zoomIn}
      />
      <IconButton
        label={text.fit}
        icon={MoveHorizontal}
        disabled={zoom === "fit"}
        onClick={() => onZoom("fit")}
      />
    </>
  );
}

function scaleOf(svg: SVGSVGElement): number {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (svg.getBoundingClientRect().width / svg.viewBox.baseVal.width) * (PIXELS_PER_REM / rem);
}
