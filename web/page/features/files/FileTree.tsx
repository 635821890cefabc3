import { useComputed } from "@preact/signals";
import { ChevronDown, ChevronRight } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { bestFirst, rankerOf } from "../../core/base/ranking.ts";
import { activePath, baseName, openTab, project } from "../../core/state/workspace.ts";
import { FileIcon } from "../../core/ui/FileIcon.tsx";
import { enterRowTree, RowTree } from "../../core/ui/RowTree.tsx";
import { type FileRow, foldersOf, rowsOf } from "./rows.ts";
import { text } from "./strings.ts";
import "./tree.css";

/** A project of so few files needs no search. */
const MAX_FILES_AT_A_GLANCE = 20;

export function FileTree() {
  const paths = usePaths();
  const [typed, setTyped] = useState("");
  const canSearch = paths.length > MAX_FILES_AT_A_GLANCE;
  const found = canSearch && typed.trim() ? bestFirst(paths, rankerOf(typed, baseName)) : undefined;
  const tree = useRef<HTMLElement>(null);

  function enterList(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "Enter" && found?.[0]) openTab(found[0]);
    if (event.key !== "ArrowDown") return;
    event.preventDefault();
    enterRowTree(tree.current);
  }

  return (
    <nav class="file-tree" aria-label={text.tree} ref={tree}>
      {canSearch && (
        <input
          class="text-field"
          type="search"
          aria-label={text.find}
          placeholder={text.find}
          value={typed}
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={enterList}
        />
      )}
      {found ? <Found key={typed} paths={found} /> : <Folders paths={paths} />}
    </nav>
  );
}

/** The project's paths, which stay the same array while a file is typed in. */
function usePaths(): string[] {
  const known = useRef<string[]>([]);
  return useComputed(() => {
    const { files } = project.value;
    const isSame =
      files.length === known.current.length &&
      files.every((file, at) => file.path === known.current[at]);
    if (!isSame) known.current = files.map((file) => file.path);
    return known.current;
  }).value;
}

function Found({ paths }: { paths: string[] }) {
  if (paths.length === 0) return <p class="aside">{text.noneFound}</p>;
  const rows = paths.map((key, at) => ({
    key,
    title: key,
    level: 1,
    position: at + 1,
    siblings: paths.length,
  }));
  return (
    <RowTree class="file-tree-found" rows={rows} onPress={({ key }) => openTab(key)}>
      {({ key }) => (
        <>
          <FileIcon path={key} />
          <span class="clipped">{baseName(key)}</span>
          <span class="aside clipped">{key.slice(0, -baseName(key).length)}</span>
        </>
      )}
    </RowTree>
  );
}

function Folders({ paths }: { paths: string[] }) {
  const active = activePath.value;
  // The folders that the user has opened or closed, and the file that was active then.
  const [chosen, setChosen] = useState({ open: new Set(foldersOf(active)), active });
  // A folder opens for the active file, and stays open when another is chosen.
  const open =
    chosen.active === active ? chosen.open : new Set([...chosen.open, ...foldersOf(active)]);
  useLayoutEffect(() => setChosen({ open, active }), [active]);
  const rows = useMemo(() => rowsOf(paths, open), [paths, open]);

  function press({ key, isOpen }: FileRow) {
    if (isOpen === undefined) return openTab(key);
    const next = new Set(open);
    if (!next.delete(key)) next.add(key);
    setChosen({ open: next, active });
  }

  return (
    <RowTree rows={rows} current={active} onPress={press}>
      {({ key, name, isOpen }) => {
        const Chevron = isOpen ? ChevronDown : ChevronRight;
        return (
          <>
            {isOpen === undefined ? <FileIcon path={key} /> : <Chevron size={14} aria-hidden />}
            <span class="clipped">{name}</span>
          </>
        );
      }}
    </RowTree>
  );
}
