// What the user has chosen to see, and how large. `shell/arrangement.ts` turns it into places.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { recall, remember } from "../base/preferences.ts";

export const PANES = ["lesson", "code", "stage", "lens", "console"] as const;
export type Pane = (typeof PANES)[number];

export const isNarrow = matching("(width < 56rem)");
export const isSideways = matching("(width >= 36rem) and (orientation: landscape)");

/** The pane in front on a narrow screen. Wider screens show them all. */
export const frontPane = signal<Pane>("stage");

/** The name of the lens's tab that is in front. */
export const lensTab = signal("lookup");

export function showLookupTab(): void {
  lensTab.value = "lookup";
}

export const showsTree = signal(false);

const wantsToPresent = signal(recall("presenting") === "true");
export const isPresenting = computed(() => wantsToPresent.value && !isNarrow.value);

export function present(isOn: boolean): void {
  wantsToPresent.value = isOn;
  remember("presenting", `${isOn}`);
}

/** The panes that a presentation leaves out. */
export const omittedPanes = signal((recall("omitted") ?? "console").split(" "));

export function omit(pane: Pane, isOmitted: boolean): void {
  const others = PANES.filter((other) => other !== pane && omittedPanes.value.includes(other));
  omittedPanes.value = isOmitted ? [...others, pane] : others;
  remember("omitted", omittedPanes.value.join(" "));
}

/** The least and the most of a split, in per cent, that its first side can have. */
export const MIN_SHARE = 15;
export const MAX_SHARE = 85;

const shares = signal<Record<string, number>>({});

/** The first side's share of a split, if the user has moved its divider. */
export function shareOf(split: string): number | undefined {
  const share = shares.value[split] ?? Number(recall(`share.${split}`));
  return share >= MIN_SHARE && share <= MAX_SHARE ? share : undefined;
}

export function resize(split: string, wanted: number): void {
  const share = Math.min(Math.max(wanted, MIN_SHARE), MAX_SHARE);
  shares.value = { ...shares.value, [split]: share };
  remember(`share.${split}`, share.toFixed(2));
}

export function restoreTheme(): void {
  const theme = recall("theme");
  if (theme) document.documentElement.dataset.theme = theme;
}

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  dataset.theme = theme;
  remember("theme", theme);
}

export function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}
