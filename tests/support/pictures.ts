import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

/** Each frame of an image file, as the browser decodes it, with its colours at some points. */
export function framesOf(page: Page, path: string, type: string, points: number[][]) {
  return page.evaluate(
    async ({ base64, type, points }) => {
      const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const size = [image.displayWidth, image.displayHeight];
        const context = new OffscreenCanvas(size[0], size[1]).getContext("2d");
        context.drawImage(image, 0, 0);
        const colours = points.map(([x, y]) =>
          [...context.getImageData(x, y, 1, 1).data].slice(0, 3),
        );
        frames.push({ size, colours, seconds: image.duration / 1e6 });
        image.close();
      }
      return frames;
    },
    { base64: readFileSync(path, "base64"), type, points },
  );
}

/** What an <img> and an XML parser make of an SVG file. */
export function readSvg(page: Page, path: string) {
  return page.evaluate(
    async (markup) => {
      const image = Object.assign(new Image(), {
        src: `data:image/svg+xml,${encodeURIComponent(markup)}`,
      });
      await image.decode();
      const { documentElement } = new DOMParser().parseFromString(markup, "image/svg+xml");
      const svg = document.body.appendChild(document.importNode(documentElement, true));
      const texts = [...svg.querySelectorAll("text")];
      const [whole, boxes] = [
        svg.getBoundingClientRect(),
        texts.map((text) => text.getBoundingClientRect()),
      ];
      svg.remove();
      const overlap = (a: DOMRect, b: DOMRect) =>
        a.left < b.right - 1 &&
        b.left < a.right - 1 &&
        a.top < b.bottom - 3 &&
        b.top < a.bottom - 3;
      const isMisplaced = (box: DOMRect) =>
        box.right > whole.right ||
        box.bottom > whole.bottom ||
        boxes.some((other) => other !== box && overlap(box, other));
      return {
        size: [image.naturalWidth, image.naturalHeight],
        elements: [
          ...new Set([...svg.querySelectorAll("*")].map((element) => element.localName)),
        ].sort(),
        texts: texts.map((text) => text.textContent),
        /** Texts that leave the picture, or lie on one another. */
        misplaced: texts
          .filter((_, index) => isMisplaced(boxes[index]))
          .map((text) => text.textContent),
      };
    },
    readFileSync(path, "utf8"),
  );
}
