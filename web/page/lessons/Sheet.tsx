import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { IconButton } from "../ui/Button.tsx";
import { dialog } from "./state.ts";
import { text } from "./strings.ts";

export function closeSheet(): void {
  dialog.value = null;
}

/** A wide dialog with a title bar. */
export function Sheet({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} class="dialog sheet" aria-labelledby={titleId} onClose={closeSheet}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton label={text.close} icon={X} onClick={() => element.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
