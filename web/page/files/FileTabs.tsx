import { Keyboard, Lock, PanelLeft, Pencil, Plus, Trash2, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { showsTree } from "../state/layout.ts";
import {
  activeFile,
  activePath,
  baseName,
  closeTab,
  createFile,
  frameworkFiles,
  openTab,
  project,
  removeFile,
  renameFile,
  tabs,
} from "../state/workspace.ts";
import { strings } from "../strings.ts";
import { IconButton } from "../ui/Button.tsx";
import { showDialog } from "../ui/dialogs.tsx";
import { FormDialog } from "../ui/FormDialog.tsx";
import { Tab, TabList } from "../ui/Tabs.tsx";
import "./tabs.css";

const text = strings.files;

export function FileTabs() {
  const [dialog, setDialog] = useState<"add" | "rename" | null>(null);
  const file = activeFile.value;
  const isOwn = file !== undefined && !frameworkFiles.value.includes(file);
  const close = () => setDialog(null);

  return (
    <div class="pane-bar file-bar">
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
      <IconButton label={text.add} icon={Plus} onClick={() => setDialog("add")} />
      <span class="spacer" />
      <IconButton label={text.shortcuts} icon={Keyboard} onClick={showShortcuts} />
      <IconButton
        label={text.rename}
        icon={Pencil}
        disabled={!isOwn}
        onClick={() => setDialog("rename")}
      />
      <IconButton
        label={text.remove}
        icon={Trash2}
        disabled={!isOwn || file.path === project.value.main}
        onClick={() => removeFile(activePath.value)}
      />
      {dialog === "add" && (
        <FormDialog
          title={text.add}
          action={text.create}
          onSubmit={(field) => createFile(field("name"))}
          onClose={close}
        >
          <NameField path="" />
        </FormDialog>
      )}
      {dialog === "rename" && isOwn && (
        <FormDialog
          title={text.rename}
          action={text.confirmRename}
          onSubmit={(field) => renameFile(file, field("name"))}
          onClose={close}
        >
          <NameField path={file.path} />
        </FormDialog>
      )}
    </div>
  );
}

function showShortcuts(): void {
  showDialog(async () => (await import("../editor/Shortcuts.tsx")).Shortcuts);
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
    const list = tab.current?.parentElement;
    closeTab(path);
    requestAnimationFrame(() => list?.querySelector<HTMLElement>("[aria-selected=true]")?.focus());
  }

  return (
    <div class="file-tab" ref={tab}>
      <Tab
        isSelected={isActive}
        title={path}
        onSelect={() => openTab(path)}
        onDblClick={isFramework ? undefined : onRename}
        onKeyDown={canClose ? closeOnDelete : undefined}
      >
        {isFramework && <Lock size={12} aria-hidden />}
        {baseName(path)}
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

function NameField({ path }: { path: string }) {
  return (
    <div class="field">
      <label>
        {text.name}
        <input
          name="name"
          defaultValue={path}
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
      </label>
      <p class="aside">{text.nameHelp}</p>
    </div>
  );
}
