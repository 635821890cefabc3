// The address and the HTML of an embed.

import { type EmbedPane, embedPanesOf, USUAL_PANES } from "../../core/base/embedding.ts";
import { addressOf, type Opening } from "../../core/state/link.ts";
import { hasHadScene, view } from "../../core/state/playback/run.ts";
import { fileOf, paintStage, stageSize } from "../../core/state/stagePictures.ts";
import { walkthrough } from "../../core/state/walkthrough.ts";
import { project } from "../../core/state/workspace.ts";

/** An empty `theme` or `lang` leaves the choice to the reader. */
export type EmbedChoices = {
  panes: EmbedPane[];
  height: number;
  theme: string;
  lang: string;
  hasPoster: boolean;
};

export const HEIGHTS = [420, 500, 600, 720, 840];

/** The poster is part of the address, so it must be small. A browser that lacks WebP makes a JPEG. */
const POSTER_SIDE = 480;
const POSTER_QUALITY = 0.7;

/** The usual panes, and any that the link or its walkthrough opens. */
export function firstChoices({ focus }: Opening): EmbedChoices {
  const opened = [focus, ...walkthrough.value.slides.map((slide) => slide.focus)].map(
    (each) => each?.pane,
  );
  const panes = possiblePanes().filter(
    (pane) => USUAL_PANES.includes(pane) || opened.includes(pane),
  );
  const isFull =
    walkthrough.value.slides.length > 0 || panes.some((pane) => !USUAL_PANES.includes(pane));
  return { panes, height: isFull ? 720 : 600, theme: "", lang: "", hasPoster: true };
}

export function possiblePanes(): EmbedPane[] {
  return embedPanesOf(project.value.dialect);
}

/** The stage as it is. At a step before its scene, it is the stage as the run left it later. */
export async function makePoster(signal: AbortSignal): Promise<Uint8Array | undefined> {
  if (!view.value?.stage) return undefined;
  const { hasScene, frame: now, lastFrame } = view.value;
  // The last frame itself may be one that never ends.
  const frame = hasScene ? undefined : lastFrame - 1;
  if (frame !== undefined && (frame <= now || !hasHadScene.value)) return undefined;
  const picture = () => paintStage(stageSize(POSTER_SIDE), frame, signal);
  const encode = async (type: string) => fileOf(await picture(), { type, quality: POSTER_QUALITY });
  const webp = await encode("image/webp");
  const file = webp.type === "image/webp" ? webp : await encode("image/jpeg");
  return new Uint8Array(await file.arrayBuffer());
}

/** Throws if the project is too large for a link. */
export function embedAddress(opening: Opening, { panes, theme, lang }: EmbedChoices): string {
  const usual = possiblePanes().filter((pane) => USUAL_PANES.includes(pane));
  const options = Object.entries({
    panes: `${panes}` === `${usual}` ? "" : `${panes}`,
    theme,
    lang,
  });
  const query = options.flatMap(([name, value]) => (value ? `${name}=${value}` : [])).join("&");
  return addressOf(query ? `embed.html?${query}` : "embed.html", project.value, opening).href;
}

export function embedHtml(address: string, height: number): string {
  return (
    `<iframe src="${address.replaceAll("&", "&amp;")}" title="Moonlens" width="100%" height="${height}" ` +
    `style="border: 0" loading="lazy" allow="fullscreen"></iframe>`
  );
}
