import { Lock } from "lucide-preact";
import type { File } from "../../../generated/moonlens.js";
import { decodeExactly, isEdited } from "../../core/base/encoding.ts";
import { hasWasm } from "../../core/base/wasm.ts";
import { frameworkFiles, isCheckFile, isScript } from "../../core/state/workspace.ts";
import { Editor } from "./Editor.tsx";
import { ForeignText } from "./ForeignText.tsx";
import { Preview } from "./Preview.tsx";
import { text } from "./strings.ts";
import "./editor.css";

export function FileView({ file }: { file: File }) {
  if (!isEdited(file.bytes)) {
    const isText = decodeExactly(file.bytes, "utf-8") !== undefined;
    if (!isScript(file.path) && (!isText || file.bytes.includes(0)))
      return hasWasm.value && <Preview file={file} />;
    if (!isText) return <ForeignText key={file.path} file={file} />;
  }
  const readOnly = frameworkFiles.value.includes(file);
  return (
    <>
      {readOnly && (
        <p class="code-note aside">
          <Lock size={14} aria-hidden />
          {isCheckFile(file.path) ? text.ofCheck : text.framework}
        </p>
      )}
      <Editor file={file} readOnly={readOnly} />
    </>
  );
}
