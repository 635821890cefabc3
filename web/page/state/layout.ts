import { signal } from "@preact/signals";
import { recall, remember } from "./preferences.ts";

export type Pane = "code" | "stage" | "lookup" | "console";

/** The pane in front on a phone. Wider screens show them all. */
export const frontPane = signal<Pane>("stage");

export type LensTab = "lookup" | "objects" | "nodes" | "lifecycle" | "calls";

export const lensTab = signal<LensTab>("lookup");

export const showsTree = signal(false);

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
