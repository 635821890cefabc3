import { X } from "lucide-preact";
import type { ComponentChildren, RefObject } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { strings } from "../base/strings.ts";
import { IconButton } from "./Button.tsx";
import "./dialog.css";

type Props = {
  title: string;
  class: string;
  /** For its owner to close it by, which gives the focus back to where it was. */
  dialog: RefObject<HTMLDialogElement | null>;
  onClose: () => void;
  children: ComponentChildren;
};

/** A dialog whose title and footer stay in sight while its middle scrolls. */
export function Panel({ title, class: kind, dialog, onClose, children }: Props) {
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={`dialog panel ${kind}`} aria-labelledby={titleId} onClose={onClose}>
      <header>
        <h2 id={titleId} class="clipped">
          {title}
        </h2>
        <IconButton label={strings.close} icon={X} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
