import { Lock, PanelLeft, Pencil, Plus, Trash2, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasWasm } from "../../core/base/wasm.ts";
import { showsTree } from "../../core/state/layout.ts";
import {
  activeFile,
  activePath,
  baseName,
  closeTab,
  frameworkFiles,
  openTab,
  project,
  tabs,
} from "../../core/state/workspace.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { Tab, TabList } from "../../core/ui/Tabs.tsx";
import { LibraryToggle } from "./LibraryToggle.tsx";
import { NewFileDialog, RenameDialog } from "./NameDialogs.tsx";
import { deleteFile } from "./removal.ts";
import { text } from "./strings.ts";
import "./tabs.css";

/** `children` are further buttons for the bar. */
export function FileTabs({ children }: { children: ComponentChildren }) {
  const [dialog, setDialog] = useState<"add" | "rename" | null>(null);
  const file = activeFile.value;
  const canManage = hasWasm.value && file !== undefined && !frameworkFiles.value.includes(file);
  const bar = useRef<HTMLDivElement>(null);
  // A dialog tells of its closing late, when the other may have opened.
  const close = () => setDialog((open) => (open === dialog ? null : open));

  function remove() {
    if (file) deleteFile(file);
    // The button is about to be disabled, and would take the focus with it.
    if (activePath.value === project.value.main) focusActiveTab(bar.current);
  }

  return (
    <div class="pane-bar file-bar" ref={bar} onWheel={scrollTabs}>
      <IconButton
        label={text.tree}
        icon={PanelLeft}
        aria-pressed={showsTree.value}
        onClick={() => {
          showsTree.value = !showsTree.value;
        }}
      />
      <TabList class="file-tabs" label={text.tabs}>
        {tabs.value.map((path) => (
          <FileTab key={path} path={path} onRename={() => setDialog("rename")} />
        ))}
      </TabList>
      <IconButton
        label={text.add}
        icon={Plus}
        disabled={!hasWasm.value}
        onClick={() => setDialog("add")}
      />
      <span class="spacer" />
      {canManage && <LibraryToggle file={file} />}
      {children}
      <IconButton
        label={text.rename}
        icon={Pencil}
        disabled={!canManage}
        onClick={() => setDialog("rename")}
      />
      <IconButton
        label={text.remove}
        icon={Trash2}
        disabled={!canManage || file.path === project.value.main}
        data-once
        onClick={remove}
      />
      {dialog === "add" && <NewFileDialog onClose={close} />}
      {dialog === "rename" && canManage && <RenameDialog file={file} onClose={close} />}
    </div>
  );
}

/** Most mice have no sideways wheel. */
function scrollTabs({ target, deltaY }: WheelEvent): void {
  (target as Element).closest(".file-tabs")?.scrollBy({ left: deltaY });
}

/** Waits for the tabs to be drawn again, and leaves alone a focus that has moved on meanwhile. */
function focusActiveTab(within: HTMLElement | null | undefined): void {
  const from = document.activeElement;
  requestAnimationFrame(() => {
    if (document.activeElement !== from && document.activeElement !== document.body) return;
    within?.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  });
}

/** The file's name, with as many of its folders as it takes to tell it from the other tabs. */
function labelOf(path: string): string {
  const parts = path.split("/");
  const others = tabs.value.filter((open) => open !== path);
  const endings = parts.map((_, count) => parts.slice(-1 - count).join("/"));
  const isOwn = (ending: string) => others.every((open) => !`/${open}`.endsWith(`/${ending}`));
  return endings.find(isOwn) ?? path;
}

function FileTab({ path, onRename }: { path: string; onRename: () => void }) {
  const tab = useRef<HTMLDivElement>(null);
  const isActive = path === activePath.value;
  const isFramework = frameworkFiles.value.some((file) => file.path === path);
  // Without the tree, a closed tab would look like a lost file.
  const canClose = isFramework || (showsTree.value && path !== project.value.main);
  useEffect(() => {
    if (isActive) tab.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isActive]);

  function closeOnDelete({ key }: KeyboardEvent) {
    if (key !== "Delete" && key !== "Backspace") return;
    focusActiveTab(tab.current?.parentElement);
    closeTab(path);
  }

  return (
    <div class="file-tab" ref={tab}>
      <Tab
        isSelected={isActive}
        title={path}
        onSelect={() => openTab(path)}
        onDblClick={isFramework || !hasWasm.value ? undefined : onRename}
        onKeyDown={canClose ? closeOnDelete : undefined}
      >
        {isFramework && <Lock size={12} aria-hidden />}
        {labelOf(path)}
      </Tab>
      {/* A tab list holds only tabs, so this is for pointers, and the keyboard has Delete. */}
      {canClose && (
        <span aria-hidden>
          <IconButton
            label={text.close(baseName(path))}
            icon={X}
            tabIndex={-1}
            onClick={() => closeTab(path)}
          />
        </span>
      )}
    </div>
  );
}
