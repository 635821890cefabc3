import { FolderDown } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { text } from "./strings.ts";
import { receiveDrop } from "./transfer.ts";
import "./drop.css";

/** Takes files dropped anywhere on the page, ahead of the editor, which would paste their text. */
export function DropZone() {
  const [isOver, setIsOver] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        if (document.querySelector("dialog[open][data-takes-files]")) return;
        event.preventDefault();
        event.stopPropagation();
        setIsOver(type === "dragover" || (type === "dragleave" && event.relatedTarget !== null));
        if (type === "drop") receiveDrop(event.dataTransfer);
      };
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  if (!isOver) return null;
  return (
    <div class="drop-zone">
      <FolderDown size={32} aria-hidden />
      <p>{text.drop}</p>
    </div>
  );
}
