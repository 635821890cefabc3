import {
  ChevronDown,
  Download,
  Eraser,
  FileArchive,
  FilePlus,
  FolderOpen,
  History,
  ImagePlus,
  Library,
  Save,
  Settings2,
} from "lucide-preact";
import { useRef } from "preact/hooks";
import { hasWasm } from "../../core/base/wasm.ts";
import { autosaver, canBeAdded, saveStatus } from "../../core/storage/state.ts";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { Menu, type MenuItem } from "../../core/ui/Menu.tsx";
import { picked } from "../../core/ui/picking.ts";
import { SaveStatus } from "../../core/ui/SaveStatus.tsx";
import { clearSavedData, exportProject, showNewProject } from "./actions.ts";
import { showProjects, showVersions } from "./dialogs.ts";
import { text } from "./strings.ts";
import { addPickedFiles, openPickedFolder, openZip } from "./transfer.ts";

type Props = {
  /** During a lesson, its earlier answers take the place of the versions. */
  onEarlierAnswers: () => void;
};

export function ProjectMenu({ onEarlierAnswers }: Props) {
  const folder = useRef<HTMLInputElement>(null);
  const zip = useRef<HTMLInputElement>(null);
  const files = useRef<HTMLInputElement>(null);

  const groups: MenuItem[][] = [
    [
      { label: text.list.item, icon: Library, act: showProjects },
      { label: text.list.create, icon: FilePlus, act: showNewProject },
      { label: text.openFolder, icon: FolderOpen, act: () => folder.current?.click() },
      { label: text.openZip, icon: FileArchive, act: () => zip.current?.click() },
    ],
    [
      {
        label: text.addFiles,
        icon: ImagePlus,
        act: () => files.current?.click(),
        disabled: !hasWasm.value,
      },
      { label: text.exportZip, icon: Download, act: exportProject },
      canBeAdded.value
        ? { label: text.list.keep, icon: Save, act: () => autosaver.value?.requestSave() }
        : {
            label: text.versions.item,
            icon: History,
            act: saveStatus.value === "lesson" ? onEarlierAnswers : showVersions,
            disabled: saveStatus.value === "trial",
          },
      {
        label: text.data.clear,
        icon: Eraser,
        act: clearSavedData,
        disabled: autosaver.value?.slot.isEmpty.value,
      },
      { label: text.openSettings, icon: Settings2, act: showSettings, disabled: !hasWasm.value },
    ],
  ];

  const face = (
    <>
      {text.menu}
      <ChevronDown size={14} aria-hidden />
    </>
  );

  return (
    <>
      <Menu face={face} groups={groups}>
        <SaveStatus />
      </Menu>
      <input hidden type="file" ref={zip} accept=".zip" onChange={picked(openZip)} />
      <input
        hidden
        type="file"
        ref={folder}
        {...{ webkitdirectory: true }}
        onChange={picked(openPickedFolder)}
      />
      <input hidden type="file" ref={files} multiple onChange={picked(addPickedFiles)} />
    </>
  );
}

function showSettings(): void {
  showDialog(async () => (await import("./SettingsDialog.tsx")).SettingsDialog);
}
