import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings } from "../base/strings.ts";
import { causeOf } from "../state/notices.ts";
import { Button } from "./Button.tsx";
import "./dialog.css";

type Props = {
  title: string;
  action: string;
  /** Gets each field's text by its name. What it throws is shown, and the dialog stays open. */
  onSubmit: (field: (name: string) => string) => void;
  onClose: () => void;
  children: ComponentChildren;
};

export function FormDialog({ title, action, onSubmit, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function submit(event: Event) {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    try {
      onSubmit((name) => String(data.get(name) ?? ""));
      dialog.current?.close();
    } catch (error) {
      setRefusal(causeOf(error));
    }
  }

  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={titleId} onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        {refusal && <p role="alert">{refusal}</p>}
        <footer>
          <Button label={strings.cancel} onClick={() => dialog.current?.close()} />
          <Button label={action} look="primary" type="submit" />
        </footer>
      </form>
    </dialog>
  );
}
