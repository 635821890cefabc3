import { Library } from "lucide-preact";
import { type File, isLibrary, withLibraryMark } from "../../../generated/moonlens.js";
import { isScript, project, undoably, writeFile } from "../../core/state/workspace.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { text } from "./strings.ts";

/** Marks a script as a library, or takes the mark off. The main file is where stepping begins. */
export function LibraryToggle({ file: { path, bytes } }: { file: File }) {
  if (!isScript(path) || path === project.value.main) return null;
  const isMarked = isLibrary(bytes);
  const toggle = () =>
    undoably(isMarked ? text.unmarked(path) : text.marked(path), () =>
      writeFile(path, withLibraryMark(bytes, !isMarked)),
    );
  return (
    <IconButton label={text.library} icon={Library} aria-pressed={isMarked} onClick={toggle} />
  );
}
