import { X } from "lucide-preact";
import type { ComponentChildren, RefObject } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { IconButton } from "../ui/Button.tsx";
import { text } from "./strings.ts";
import "../ui/dialog.css";
import "./panel.css";

type Props = {
  title: string;
  kind: "projects" | "versions";
  dialog: RefObject<HTMLDialogElement | null>;
  onClose: () => void;
  children: ComponentChildren;
};

/** A dialog whose title and footer stay in sight while its middle scrolls. */
export function Panel({ title, kind, dialog, onClose, children }: Props) {
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={`dialog keeping-panel keeping-${kind}`}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <header>
        <h2 id={titleId} class="clipped">
          {title}
        </h2>
        <IconButton label={text.close} icon={X} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
