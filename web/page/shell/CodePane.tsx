import { CircleAlert } from "lucide-preact";
import { showsTree } from "../core/state/layout.ts";
import { problems } from "../core/state/problems.ts";
import { activeFile } from "../core/state/workspace.ts";
import { PlaceLink } from "../core/ui/PlaceLink.tsx";
import { FileView } from "../features/editor/FileView.tsx";
import { ShortcutsButton } from "../features/editor/ShortcutsButton.tsx";
import { FileTabs } from "../features/files/FileTabs.tsx";
import { FileTree } from "../features/files/FileTree.tsx";
import { ExampleNote } from "../features/gallery/ExampleNote.tsx";
import "./code.css";

export function CodePane() {
  return (
    <section class="pane code-pane">
      <ExampleNote />
      <FileTabs>
        <ShortcutsButton />
      </FileTabs>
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
