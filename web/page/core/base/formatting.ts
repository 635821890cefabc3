import { language } from "./language.ts";

const KILOBYTE = 1024;
const MEGABYTE = KILOBYTE * KILOBYTE;

export function formatTime(time: number, timeStyle: "short" | "medium" = "short"): string {
  // The browser's own locale knows the user's order of day and month, if its language is ours.
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle });
}

export function formatSize(sizes: number[]): string {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (bytes < KILOBYTE) return `${bytes}\u00a0B`;
  return bytes < MEGABYTE
    ? `${Math.round(bytes / KILOBYTE)}\u00a0KB`
    : `${(bytes / MEGABYTE).toFixed(1)}\u00a0MB`;
}
