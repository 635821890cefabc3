import { Lock } from "lucide-preact";
import type { File } from "../../generated/moonlens.js";
import { Editor } from "../editor/Editor.tsx";
import { decodeExactly } from "../editor/encoding.ts";
import { ForeignText } from "../editor/ForeignText.tsx";
import { frameworkFiles, isScript } from "../state/workspace.ts";
import { strings } from "../strings.ts";
import { Preview } from "./Preview.tsx";
import "./code.css";

export function FileView({ file }: { file: File }) {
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
