// Makes files of a diagram that need nothing from the page: plain shapes and text, with no style
// sheet, so that they look the same in an <img> and in a drawing program.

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

/** A Lua string or a caption can hold these, and one of them would spoil the whole file. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A PNG has two pixels to the diagram's one, for slides, as long as a canvas can hold that. */
const PNG_DENSITY = 2;
const MAX_PNG_SIDE = 8192;

/** `svg` must be in the page, whose styles it takes. */
export function svgOf(svg: SVGSVGElement): Blob {
  const copy = document.importNode(svg, true);
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, index) => {
    if (element.matches(".diagram-target, .diagram-button > title")) element.remove();
    for (const name of PAGE_ONLY) element.removeAttribute(name);
    if (!element.matches("rect, circle, path, text")) return;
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
  const markup = new XMLSerializer().serializeToString(copy).replace(NOT_XML, "\ufffd");
  return new Blob([markup], { type: "image/svg+xml" });
}

/** Paints a file that `svgOf` has made. */
export async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth: width, naturalHeight: height } = image;
  const density = Math.min(PNG_DENSITY, MAX_PNG_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(width * density, height * density);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
