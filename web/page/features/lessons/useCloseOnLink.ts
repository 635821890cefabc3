import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** A teacher tries a link by pasting it into the address bar, and must then see what it opens. */
export function useCloseOnLink(dialog: RefObject<HTMLDialogElement | null>): void {
  useEffect(() => {
    const close = () => dialog.current?.close();
    addEventListener("hashchange", close);
    return () => removeEventListener("hashchange", close);
  }, []);
}
