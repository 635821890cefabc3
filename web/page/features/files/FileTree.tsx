import { useComputed } from "@preact/signals";
import { ChevronDown, ChevronRight, File, FileCode, Image } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { activePath, baseName, isScript, openTab, project } from "../../core/state/workspace.ts";
import { followListKeys } from "../../core/ui/keys.ts";
import { text } from "./strings.ts";
import "./tree.css";

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** A project of so few files needs no search. */
const MAX_FILES_AT_A_GLANCE = 20;

export function FileTree() {
  // As one string, the paths stay the same value while a file is typed in.
  const paths = useComputed(() => project.value.files.map((file) => file.path).join("\n"));
  const all = paths.value.split("\n");
  const [typed, setTyped] = useState("");
  const canSearch = all.length > MAX_FILES_AT_A_GLANCE;
  const found = canSearch && typed.trim() ? search(all, typed) : undefined;
  const list = useRef<HTMLDivElement>(null);

  function enterList(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "Enter" && found?.[0]) openTab(found[0]);
    if (event.key !== "ArrowDown") return;
    event.preventDefault();
    list.current?.querySelector("button")?.focus();
  }

  return (
    <nav class="file-tree" aria-label={text.tree} ref={followListKeys}>
      {canSearch && (
        <input
          type="search"
          aria-label={text.find}
          placeholder={text.find}
          value={typed}
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={enterList}
        />
      )}
      <div class="file-tree-list" ref={list}>
        {found ? <Found paths={found} /> : <Contents prefix="" paths={all} />}
      </div>
    </nav>
  );
}

/** The paths that hold each typed word, with those whose own name holds the last one first. */
function search(paths: string[], typed: string): string[] {
  const words = typed.toLowerCase().match(/[^\s./\\]+/g) ?? [];
  const rank = (path: string) => {
    const at = baseName(path)
      .toLowerCase()
      .indexOf(words.at(-1) ?? "");
    return at < 0 ? 2 : Math.sign(at);
  };
  return paths
    .filter((path) => words.every((word) => path.toLowerCase().includes(word)))
    .sort((one, other) => rank(one) - rank(other) || byName(baseName(one), baseName(other)));
}

function Found({ paths }: { paths: string[] }) {
  if (paths.length === 0) return <p class="aside">{text.noneFound}</p>;
  return (
    <ul class="file-tree-found">
      {paths.map((path) => (
        <Leaf key={path} path={path} showsFolder />
      ))}
    </ul>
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
        <Leaf key={path} path={path} />
      ))}
    </ul>
  );
}

function Folder({ name, prefix, paths }: { name: string; prefix: string; paths: string[] }) {
  const active = activePath.value;
  const [isOpen, setOpen] = useState(active.startsWith(prefix));
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  // A folder opens for the active file, and stays open when another is chosen.
  useLayoutEffect(() => {
    if (active.startsWith(prefix)) setOpen(true);
  }, [active]);
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Chevron size={14} aria-hidden />
        <span class="clipped">{name}</span>
      </button>
      {isOpen && <Contents prefix={prefix} paths={paths} />}
    </li>
  );
}

function Leaf({ path, showsFolder }: { path: string; showsFolder?: boolean }) {
  const Icon = isScript(path) ? FileCode : /\.(png|jpe?g)$/i.test(path) ? Image : File;
  const name = baseName(path);
  const row = useRef<HTMLLIElement>(null);
  const isActive = useComputed(() => path === activePath.value).value;
  useLayoutEffect(() => {
    if (isActive && !showsFolder) row.current?.scrollIntoView({ block: "nearest" });
  }, [isActive]);
  return (
    <li ref={row}>
      <button type="button" title={path} aria-current={isActive} onClick={() => openTab(path)}>
        <Icon size={14} aria-hidden />
        <span class="clipped">{name}</span>
        {showsFolder && <span class="aside">{path.slice(0, -name.length)}</span>}
      </button>
    </li>
  );
}
