import { signal } from "@preact/signals";

export type Pane = "code" | "stage" | "lookup" | "console";

/** The pane in front on a phone. Wider screens show them all. */
export const frontPane = signal<Pane>("stage");

export type LensTab = "lookup" | "objects" | "nodes" | "lifecycle" | "calls";

export const lensTab = signal<LensTab>("lookup");

export const showsTree = signal(false);

const THEME_KEY = "moonlens.theme";

export function restoreTheme(): void {
  withStorage((storage) => {
    const theme = storage.getItem(THEME_KEY);
    if (theme) document.documentElement.dataset.theme = theme;
  });
}

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  dataset.theme = theme;
  withStorage((storage) => storage.setItem(THEME_KEY, theme));
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // Where storage is denied, the choice lasts as long as the page does.
  }
}
