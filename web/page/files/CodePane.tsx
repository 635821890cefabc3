import { CircleAlert, Lock } from "lucide-preact";
import type { File } from "../../generated/moonlens.js";
import { Editor } from "../editor/Editor.tsx";
import { decodeExactly } from "../editor/encoding.ts";
import { ForeignText } from "../editor/ForeignText.tsx";
import { ExampleNote } from "../gallery/ExampleNote.tsx";
import { showsTree } from "../state/layout.ts";
import { problems } from "../state/problems.ts";
import { activeFile, frameworkFiles, isScript } from "../state/workspace.ts";
import { strings } from "../strings.ts";
import { PlaceLink } from "../ui/PlaceLink.tsx";
import { FileTabs } from "./FileTabs.tsx";
import { FileTree } from "./FileTree.tsx";
import { Preview } from "./Preview.tsx";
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

function FileView({ file }: { file: File }) {
  const isText = decodeExactly(file.bytes, "utf-8") !== undefined;
  if (!isScript(file.path) && (!isText || file.bytes.includes(0))) return <Preview file={file} />;
  if (!isText) return <ForeignText key={file.path} file={file} />;
  const readOnly = frameworkFiles.value.includes(file);
  return (
    <>
      {readOnly && (
        <p class="code-note aside">
          <Lock size={14} aria-hidden />
          {strings.files.framework}
        </p>
      )}
      <Editor file={file} readOnly={readOnly} />
    </>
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
