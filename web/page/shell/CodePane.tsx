import { CircleAlert } from "lucide-preact";
import { showsTree } from "../core/state/layout.ts";
import { problems } from "../core/state/problems.ts";
import { activeFile } from "../core/state/workspace.ts";
import { lazy } from "../core/ui/lazy.tsx";
import { PlaceLink } from "../core/ui/PlaceLink.tsx";
import { FileView } from "../features/editor/FileView.tsx";
import { FileTabs } from "../features/files/FileTabs.tsx";
import { ExampleNote } from "../features/gallery/ExampleNote.tsx";
import { finding } from "../features/search/commands.ts";
import { CodeMenu } from "./CodeMenu.tsx";
import "./code.css";

const FileTree = lazy(async () => (await import("../features/files/FileTree.tsx")).FileTree);
const SearchPane = lazy(async () => (await import("../features/search/SearchPane.tsx")).SearchPane);

export function CodePane() {
  return (
    <section class="pane code-pane">
      <ExampleNote />
      <FileTabs>
        <CodeMenu />
      </FileTabs>
      <div class="code-body">
        {finding.value ? <SearchPane /> : showsTree.value && <FileTree />}
        <ActiveFile />
      </div>
      <FirstError />
    </section>
  );
}

/** Apart from the pane, so that a key renders nothing else. */
function ActiveFile() {
  return <div class="code-file">{activeFile.value && <FileView file={activeFile.value} />}</div>;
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
