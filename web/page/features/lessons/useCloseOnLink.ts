import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A teacher tries a link by pasting it into the address bar, and must then see what it opens. */
export function useCloseOnLink(dialog: RefObject<HTMLDialogElement | null>): void {
  useLayoutEffect(() => {
    const close = () => dialog.current?.close();
    addEventListener("hashchange", close);
    return () => removeEventListener("hashchange", close);
  }, []);
}
