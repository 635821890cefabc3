import { Library } from "lucide-preact";
import { type File, isLibrary, withLibraryMark } from "../../../generated/moonlens.js";
import { isScript, project, undoably, writeFile } from "../../core/state/workspace.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { text } from "./strings.ts";

/** How much of each end of a file is enough to hold the mark. */
const END_BYTES = 4096;

/** Marks a script as a library, or takes the mark off. The main file is where stepping begins. */
export function LibraryToggle({ file: { path, bytes } }: { file: File }) {
  if (!isScript(path) || path === project.value.main) return null;
  const isMarked = isLibrary(endsOf(bytes));
  const toggle = () =>
    undoably(isMarked ? text.unmarked(path) : text.marked(path), () =>
      writeFile(path, withLibraryMark(bytes, !isMarked)),
    );
  return (
    <IconButton label={text.library} icon={Library} aria-pressed={isMarked} onClick={toggle} />
  );
}

/** Rust copies what it is given, and this is asked at every key. */
function endsOf(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= 2 * END_BYTES) return bytes;
  const ends = bytes.slice(0, 2 * END_BYTES);
  ends.set(bytes.subarray(-END_BYTES), END_BYTES);
  return ends;
}
