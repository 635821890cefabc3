// The open project's walkthrough. Its moments are called slides here, since `Moment` is the
// machine's own clock.
//
// Each slide has a position with the whole recording of its run, so slides from different runs
// follow one another freely. All of them show the code as it is now: an anchor finds a slide's
// step again after edits.

import { batch, computed } from "@preact/signals";
import { anchorOf, type Project, relocate } from "../../../generated/moonlens.js";
import { hasWasm } from "../base/wasm.ts";
import {
  currentFocus,
  type Focus,
  focusFrom,
  noteAtSlide,
  openAt,
  setSlideIndex,
  slideIndex,
} from "./focus.ts";
import { query, send } from "./playback/requests.ts";
import { isBehind, mode, runningProject } from "./playback/run.ts";
import { run } from "./playback/scheduling.ts";
import { isScript, outline, program, project, setWalkthrough } from "./workspace.ts";

/** Rust makes and reads the position and the anchor. The page only names a slide by them. */
export type Slide = {
  caption: string;
  focus: Focus;
  position: { frame: number };
  anchor?: { code: string }[];
};

/** One that cannot be read is left as it is, for a release that can. */
export type Walkthrough = { slides: Slide[]; fault?: "newer" | "damaged" };

const VERSION = 1;
export const MAX_SLIDES = 100;
export const MAX_CAPTION_LENGTH = 500;

const stored = computed(() => project.value.walkthrough);

export const walkthrough = computed(() => read(stored.value));

export const currentSlide = computed(() => walkthrough.value.slides[slideIndex.value ?? -1]);

export const canCapture = computed(
  () =>
    hasWasm.value &&
    (mode.value === "paused" || mode.value === "ended") &&
    !isBehind.value &&
    runningProject.value === program.value,
);

/** The present moment as a slide. */
export async function capture(caption: string): Promise<Slide | undefined> {
  const [captured, scripts] = [program.value, outline(isScript)];
  // A run that has ended has no position until it is paused.
  if (mode.value === "ended") send({ kind: "pause" });
  const [position, focus] = await Promise.all([query("position"), currentFocus()]);
  if (position === undefined || captured !== program.value) return undefined;
  const anchor = anchorOf(position, scripts);
  noteAtSlide();
  return { caption, focus, position: JSON.parse(position), anchor: anchor && JSON.parse(anchor) };
}

/** `current` is the index that the current slide has among them. */
export function setSlides(slides: Slide[], current: number | undefined): void {
  batch(() => {
    const text = JSON.stringify({ version: VERSION, moments: slides });
    setWalkthrough(slides.length > 0 ? text : undefined);
    setSlideIndex(current);
  });
}

/** A slide's position in `scripts`. If its code has been changed, that is the end of its frame. */
export function locate({ position, anchor }: Slide, scripts: Project = outline(isScript)) {
  const recorded = JSON.stringify(position);
  if (!anchor) return { position: recorded, isLost: false };
  try {
    return relocate(recorded, JSON.stringify(anchor), scripts);
  } catch {
    // Someone has edited the walkthrough's file.
    return { position: recorded, isLost: true };
  }
}

/** Where a slide is, and what it shows there. */
export function openingOf(index: number): { position: string; focus: Focus } | undefined {
  const slide = walkthrough.value.slides[index];
  return slide && { position: locate(slide).position, focus: { ...slide.focus, slide: index } };
}

export function goToSlide(index: number): void {
  const opening = openingOf(index);
  if (!opening) return;
  openAt(opening.position, opening.focus);
  run();
}

function read(text: string | undefined): Walkthrough {
  if (text === undefined) return { slides: [] };
  try {
    const { version, moments } = JSON.parse(text.trim());
    return version > VERSION ? { slides: [], fault: "newer" } : { slides: moments.map(slideFrom) };
  } catch {
    return { slides: [], fault: "damaged" };
  }
}

function slideFrom({ caption, focus, position, anchor }: Slide): Slide {
  if (typeof caption !== "string" || !position) throw new TypeError("not a moment");
  return { caption, focus: focusFrom(focus), position, anchor };
}
