// A script that is not UTF-8. Lua reads bytes, so it runs as it is; only a person needs to know the
// encoding, and only they can say which it is. Its bytes change when they convert it, and not before.

import { useMemo, useState } from "preact/hooks";
import type { File } from "../../../generated/moonlens.js";
import { decodeExactly } from "../../../text.ts";
import { undoably, writeFile } from "../../core/state/workspace.ts";
import { Button } from "../../core/ui/Button.tsx";
import { Editor } from "./Editor.tsx";
import { text } from "./strings.ts";

const ENCODINGS = {
  gb18030: "GBK (简体中文)",
  big5: "Big5 (繁體中文)",
  shift_jis: "Shift JIS (日本語)",
  "euc-kr": "EUC-KR (한국어)",
  "windows-1251": "Windows-1251 (Кириллица)",
  "windows-1252": "Windows-1252 (Western)",
};

export function ForeignText({ file }: { file: File }) {
  const [encoding, setEncoding] = useState("");
  const shown = useMemo(() => {
    if (!encoding) return file;
    const decoded = new TextDecoder(encoding).decode(file.bytes);
    return { path: file.path, bytes: new TextEncoder().encode(decoded) };
  }, [file, encoding]);
  const fits = encoding !== "" && decodeExactly(file.bytes, encoding) !== undefined;

  const convert = () =>
    undoably(text.encoding.converted(file.path), () => writeFile(file.path, shown.bytes));

  return (
    <>
      <div class="code-note code-encoding aside">
        <p>{encoding && !fits ? text.encoding.misfit : text.encoding.note}</p>
        <select
          aria-label={text.encoding.label}
          value={encoding}
          onChange={({ currentTarget }) => setEncoding(currentTarget.value)}
        >
          <option value="">{text.encoding.unchosen}</option>
          {Object.entries(ENCODINGS).map(([label, name]) => (
            <option key={label} value={label}>
              {name}
            </option>
          ))}
        </select>
        <Button label={text.encoding.convert} disabled={!fits} onClick={convert} />
      </div>
      <Editor file={shown} readOnly original={shown === file ? undefined : file.bytes} />
    </>
  );
}
