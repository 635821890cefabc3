import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FileButton } from "../FileButton.tsx";
import { collectDrop, collectFiles, collectText, type Haul } from "./collecting.ts";
import { text } from "./strings.ts";

type Props = {
  /** Whatever is pasted or dropped anywhere in it is taken too. */
  panel: RefObject<HTMLDialogElement | null>;
  onCollect: (collecting: Promise<Haul>) => void;
};

/** The ways in which answers come into a class. */
export function Intake({ panel, onCollect }: Props) {
  useLayoutEffect(() => {
    const dialog = panel.current;
    dialog?.setAttribute("data-takes-files", "");
    dialog?.addEventListener("dragover", (event) => event.preventDefault());
    dialog?.addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer) onCollect(collectTransfer(event.dataTransfer));
    });
    dialog?.addEventListener("paste", (event) => {
      if (!event.clipboardData || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      onCollect(collectTransfer(event.clipboardData));
    });
  }, []);

  /** A phone's keyboard pastes with no event of its own. */
  function takeTyped({ currentTarget }: { currentTarget: HTMLTextAreaElement }) {
    if (currentTarget.value.trim()) onCollect(collectText(currentTarget.value));
    currentTarget.value = "";
  }

  return (
    <div class="class-intake">
      <textarea rows={1} aria-label={text.paste} placeholder={text.paste} onInput={takeTyped} />
      <FileButton
        label={text.addFiles}
        multiple
        onPick={(files) => onCollect(collectFiles(files))}
      />
    </div>
  );
}

function collectTransfer(transfer: DataTransfer): Promise<Haul> {
  const sent = transfer.getData("text/plain");
  // Cells that are copied from a spreadsheet come with a picture of themselves.
  const isText = transfer.files.length === 0 || sent.includes("#v");
  return isText ? collectText(sent) : collectDrop(transfer);
}
