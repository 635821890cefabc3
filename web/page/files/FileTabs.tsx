import { Lock, PanelLeft, Pencil, Plus, Trash2, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Shortcuts } from "../editor/Shortcuts.tsx";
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
import { FormDialog } from "../ui/FormDialog.tsx";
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
      <div class="file-tabs" role="tablist" aria-label={text.tabs}>
        {tabs.value.map((path) => (
          <Tab key={path} path={path} onRename={() => setDialog("rename")} />
        ))}
      </div>
      <IconButton label={text.add} icon={Plus} onClick={() => setDialog("add")} />
      <span class="spacer" />
      <Shortcuts />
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

function Tab({ path, onRename }: { path: string; onRename: () => void }) {
  const tab = useRef<HTMLDivElement>(null);
  const isActive = path === activePath.value;
  const isFramework = frameworkFiles.value.some((file) => file.path === path);
  // Without the tree, a closed tab would look like a lost file.
  const canClose = isFramework || (showsTree.value && path !== project.value.main);
  useEffect(() => {
    if (isActive) tab.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isActive]);

  return (
    <div class="file-tab" ref={tab}>
      <button
        type="button"
        role="tab"
        aria-selected={isActive}
        title={path}
        onClick={() => openTab(path)}
        onDblClick={isFramework ? undefined : onRename}
      >
        {isFramework && <Lock size={12} aria-hidden />}
        {baseName(path)}
      </button>
      {canClose && (
        <IconButton label={text.close(baseName(path))} icon={X} onClick={() => closeTab(path)} />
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
