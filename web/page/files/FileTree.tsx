import { useComputed } from "@preact/signals";
import { ChevronDown, ChevronRight, File, FileCode, Image } from "lucide-preact";
import { useState } from "preact/hooks";
import { activePath, isScript, openTab, project } from "../state/workspace.ts";
import { strings } from "../strings.ts";
import { followListKeys } from "../ui/keys.ts";
import "./tree.css";

const byName = new Intl.Collator("en", { numeric: true }).compare;

export function FileTree() {
  // As one string, the paths stay the same value while a file is typed in.
  const paths = useComputed(() => project.value.files.map((file) => file.path).join("\n"));
  return (
    <nav class="file-tree" aria-label={strings.files.tree} ref={followListKeys}>
      <Contents prefix="" paths={paths.value.split("\n")} />
    </nav>
  );
}

/** `paths` are those of all the files under `prefix`. A closed folder renders none of its own. */
function Contents({ prefix, paths }: { prefix: string; paths: string[] }) {
  const folders = new Map<string, string[]>();
  const files: string[] = [];
  for (const path of paths) {
    const slash = path.indexOf("/", prefix.length);
    const name = path.slice(prefix.length, slash);
    if (slash < 0) files.push(path);
    else if (folders.has(name)) folders.get(name)?.push(path);
    else folders.set(name, [path]);
  }
  return (
    <ul>
      {[...folders.keys()].sort(byName).map((name) => (
        <Folder
          key={`${name}/`}
          name={name}
          prefix={`${prefix}${name}/`}
          paths={folders.get(name) ?? []}
        />
      ))}
      {files.sort(byName).map((path) => (
        <Leaf key={path} name={path.slice(prefix.length)} path={path} />
      ))}
    </ul>
  );
}

function Folder({ name, prefix, paths }: { name: string; prefix: string; paths: string[] }) {
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? activePath.value.startsWith(prefix);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  // A folder that opened for the active file stays open when another is chosen.
  if (isOpen && choice === undefined) setChoice(true);
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => setChoice(!isOpen)}>
        <Chevron size={14} aria-hidden />
        <span class="clipped">{name}</span>
      </button>
      {isOpen && <Contents prefix={prefix} paths={paths} />}
    </li>
  );
}

function Leaf({ name, path }: { name: string; path: string }) {
  const Icon = isScript(path) ? FileCode : /\.(png|jpe?g)$/i.test(path) ? Image : File;
  return (
    <li>
      <button
        type="button"
        title={path}
        aria-current={path === activePath.value}
        onClick={() => openTab(path)}
      >
        <Icon size={14} aria-hidden />
        <span class="clipped">{name}</span>
      </button>
    </li>
  );
}
