// Saves the diagram as a picture that needs nothing from the page.

import { download } from "../../core/base/download.ts";

/** The styles that the page's sheet gives the diagram. They are written onto each element. */
const SHAPE_STYLES = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray"];
const TEXT_STYLES = [
  "fill",
  "font-family",
  "font-size",
  "font-style",
  "font-weight",
  "text-anchor",
  "text-decoration",
];
const PAGE_ONLY = ["class", "role", "tabindex", "aria-current"];

/** A PNG has two pixels to the diagram's one, for slides, as long as a canvas can hold that. */
const PNG_DENSITY = 2;
const MAX_PNG_SIDE = 8192;

export function saveSvg(svg: SVGSVGElement): void {
  download(standalone(svg), "objects.svg");
}

export async function savePng(svg: SVGSVGElement): Promise<void> {
  const { width, height } = svg.viewBox.baseVal;
  const density = Math.min(PNG_DENSITY, MAX_PNG_SIDE / Math.max(width, height));
  const image = new Image();
  image.src = URL.createObjectURL(standalone(svg));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * density, height * density);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(await canvas.convertToBlob(), "objects.png");
}

function standalone(svg: SVGSVGElement): Blob {
  const copy = document.importNode(svg, true);
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, index) => {
    if (element.matches(".diagram-target, .diagram-button > title")) element.remove();
    for (const name of PAGE_ONLY) element.removeAttribute(name);
    if (!element.matches("rect, path, text")) return;
    const style = getComputedStyle(originals.item(index));
    for (const name of element.matches("text") ? TEXT_STYLES : SHAPE_STYLES) {
      element.setAttribute(name, style.getPropertyValue(name));
    }
  });
  const { width, height } = svg.viewBox.baseVal;
  copy.removeAttribute("class");
  copy.removeAttribute("style");
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}
