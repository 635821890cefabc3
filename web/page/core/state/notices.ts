import { signal } from "@preact/signals";

export type Notice = {
  tone: "done" | "info" | "problem" | "working";
  text: string;
  /** From 0 to 1, once it is known. */
  progress?: number;
  undo?: () => void;
  action?: { label: string; act: () => void };
};

const DONE_SHOWN_MS = 10_000;

/** The one message over the page. A problem stays until it is dismissed or replaced. */
export const notice = signal<Notice | null>(null);

let timer: number | undefined;

export function notify(next: Notice | null): void {
  clearTimeout(timer);
  notice.value = next;
  if (next?.tone === "done") timer = window.setTimeout(() => notify(null), DONE_SHOWN_MS);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function notifyOfError(error: unknown): void {
  notify({ tone: "problem", text: causeOf(error) });
}
