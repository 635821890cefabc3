// Changes to the walkthrough. The current slide stays current wherever it goes.

import { batch, signal } from "@preact/signals";
import { slideIndex } from "../../core/state/focus.ts";
import {
  capture,
  MAX_SLIDES,
  type Slide,
  setSlides,
  walkthrough,
} from "../../core/state/walkthrough.ts";
import { text } from "./strings.ts";

/** Whether the current slide's caption is being written, in the bar. */
export const isCaptioning = signal(false);

/** Adds the present moment after the current slide, or else at the end. */
export async function record(): Promise<void> {
  if (walkthrough.value.slides.length >= MAX_SLIDES) throw new Error(text.full(MAX_SLIDES));
  const slide = await capture("");
  if (!slide) return;
  const { slides } = walkthrough.value;
  const index = Math.min((slideIndex.value ?? slides.length) + 1, slides.length);
  batch(() => {
    setSlides(slides.toSpliced(index, 0, slide), index);
    isCaptioning.value = true;
  });
}

/** Gives a slide the present moment, and keeps its caption. */
export async function recordAgain(index: number): Promise<void> {
  const slide = await capture(walkthrough.value.slides[index]?.caption ?? "");
  if (slide) setSlides(replaced(index, slide), index);
}

export function setCaption(index: number, caption: string): void {
  setSlides(replaced(index, { caption }), slideIndex.value);
}

export function move(from: number, to: number): void {
  rearrange((order) => order.toSpliced(from, 1).toSpliced(to, 0, from));
}

export function remove(index: number): void {
  rearrange((order) => order.toSpliced(index, 1));
}

function replaced(index: number, change: Partial<Slide>): Slide[] {
  return walkthrough.value.slides.map((slide, at) =>
    at === index ? { ...slide, ...change } : slide,
  );
}

function rearrange(change: (order: number[]) => number[]): void {
  const { slides } = walkthrough.value;
  const order = change([...slides.keys()]);
  const current = order.indexOf(slideIndex.value ?? -1);
  setSlides(
    order.flatMap((index) => slides[index] ?? []),
    current < 0 ? undefined : current,
  );
}
