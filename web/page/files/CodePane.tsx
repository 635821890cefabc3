import { CircleAlert } from "lucide-preact";
import { ExampleNote } from "../gallery/ExampleNote.tsx";
import { showsTree } from "../state/layout.ts";
import { problems } from "../state/problems.ts";
import { activeFile } from "../state/workspace.ts";
import { PlaceLink } from "../ui/PlaceLink.tsx";
import { FileTabs } from "./FileTabs.tsx";
import { FileTree } from "./FileTree.tsx";
import { FileView } from "./FileView.tsx";
import "./code.css";

export function CodePane() {
  return (
    <section class="pane code-pane">
      <ExampleNote />
      <FileTabs />
      <div class="code-body">
        {showsTree.value && <FileTree />}
        <div class="code-file">{activeFile.value && <FileView file={activeFile.value} />}</div>
      </div>
      <FirstError />
    </section>
  );
}

/** For phones, where the console is on another tab. */
function FirstError() {
  const error = problems.value.find((mark) => mark.severity === "error");
  if (!error) return null;
  return (
    <p class="code-error">
      <CircleAlert size={14} aria-hidden />
      <PlaceLink place={error.place}>{error.message}</PlaceLink>
    </p>
  );
}
