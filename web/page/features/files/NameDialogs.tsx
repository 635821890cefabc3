import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { File } from "../../../generated/moonlens.js";
import { baseName } from "../../core/state/workspace.ts";
import { FormDialog } from "../../core/ui/FormDialog.tsx";
import { createFile, dependents, pathFor, renameFile } from "./naming.ts";
import { text } from "./strings.ts";
import "./naming.css";

export function NewFileDialog({ onClose }: { onClose: () => void }) {
  return (
    <FormDialog
      title={text.add}
      action={text.create}
      onSubmit={(field) => createFile(field("name"))}
      onClose={onClose}
    >
      <NameField />
    </FormDialog>
  );
}

export function RenameDialog({ file, onClose }: { file: File; onClose: () => void }) {
  const paths = useMemo(() => dependents(file), []);
  return (
    <FormDialog
      title={text.rename}
      action={text.confirmRename}
      onSubmit={(field) => renameFile(file, field("name"), field("requires") !== "")}
      onClose={onClose}
    >
      <NameField renamed={file} />
      {paths.length > 0 && (
        <label class="naming-offer" title={paths.join("\n")}>
          <input type="checkbox" name="requires" defaultChecked />
          {text.updateRequires(paths)}
        </label>
      )}
    </FormDialog>
  );
}

function NameField({ renamed }: { renamed?: File }) {
  const input = useRef<HTMLInputElement>(null);
  const helpId = useId();
  const [old] = useState(renamed?.path ?? "");
  const [help, setHelp] = useState(text.nameHelp);

  // Typing replaces the name, and leaves the folder and the extension.
  useLayoutEffect(() => {
    const start = old.length - baseName(old).length;
    const dot = old.lastIndexOf(".");
    input.current?.setSelectionRange(start, dot > start ? dot : old.length);
  }, []);

  return (
    <div class="field">
      <label>
        {text.name}
        <input
          ref={input}
          name="name"
          defaultValue={old}
          aria-describedby={helpId}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setHelp(helpFor(currentTarget.value, renamed))}
        />
      </label>
      <p id={helpId} class="aside naming-help">
        {help}
      </p>
    </div>
  );
}

/** A name is refused only when it is submitted, since it may be half typed until then. */
function helpFor(typed: string, renamed: File | undefined): string {
  try {
    return text.becomes(pathFor(typed, renamed));
  } catch {
    return text.nameHelp;
  }
}
