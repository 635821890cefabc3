// A clicker sends the page keys or the arrows.

import { useLayoutEffect } from "preact/hooks";

const PAGE_KEYS: Record<string, number> = { PageDown: 1, PageUp: -1 };
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Where the arrows have a meaning that no handler claims. */
const TYPED_IN = "input:not([type=checkbox]), textarea, select, [contenteditable=true]";

/** Calls `turn` with 1 or -1, for as long as `isOn`. */
export function useClicker(isOn: boolean, turn: (by: number) => void): void {
  useLayoutEffect(() => {
    if (!isOn) return;
    const follow = (keys: typeof ARROWS, event: KeyboardEvent) => {
      const by = keys[event.key];
      const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!by || isModified || event.isComposing || document.querySelector(":modal")) return;
      event.preventDefault();
      event.stopPropagation();
      turn(by);
    };
    const listening = new AbortController();
    const { signal } = listening;
    // The page keys are taken first, so the clicker works after a tap on the stage too.
    addEventListener("keydown", (event) => follow(PAGE_KEYS, event), { signal, capture: true });
    addEventListener(
      "keydown",
      (event) => {
        const isTyping = event.target instanceof Element && event.target.matches(TYPED_IN);
        if (!event.defaultPrevented && !isTyping) follow(ARROWS, event);
      },
      { signal },
    );
    return () => listening.abort();
  }, [isOn, turn]);
}
