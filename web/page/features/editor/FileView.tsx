import { Lock } from "lucide-preact";
import type { File } from "../../../generated/moonlens.js";
import { decodeExactly, isPlainText } from "../../../text.ts";
import { isEdited } from "../../core/base/encoding.ts";
import { hasWasm } from "../../core/base/wasm.ts";
import { frameworkFiles, isCheckFile, isScript } from "../../core/state/workspace.ts";
import { Editor } from "./Editor.tsx";
import { ForeignText } from "./ForeignText.tsx";
import { Preview } from "./Preview.tsx";
import { text } from "./strings.ts";
import "./editor.css";

export function FileView({ file }: { file: File }) {
  if (!isEdited(file.bytes)) {
    if (!isScript(file.path) && !isPlainText(file.bytes))
      return hasWasm.value && <Preview file={file} />;
    if (decodeExactly(file.bytes, "utf-8") === undefined)
      return <ForeignText key={file.path} file={file} />;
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
