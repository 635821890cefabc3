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
  type LucideIcon,
  Save,
  Settings2,
} from "lucide-preact";
import { useRef } from "preact/hooks";
import { autosaver, canBeAdded, saveStatus } from "../../core/storage/state.ts";
import { Button } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { SaveStatus } from "../../core/ui/SaveStatus.tsx";
import { clearSavedData, exportProject, showNewProject } from "./actions.ts";
import { showProjects, showVersions } from "./dialogs.ts";
import { text } from "./strings.ts";
import { addPickedFiles, openPickedFolder, openZip } from "./transfer.ts";
import "./menu.css";

type Item = { label: string; icon: LucideIcon; act: () => void; disabled?: boolean };

const MENU_ID = "project-menu";

type Props = {
  /** During a lesson, its earlier answers take the place of the versions. */
  onEarlierAnswers: () => void;
};

export function ProjectMenu({ onEarlierAnswers }: Props) {
  const menu = useRef<HTMLDivElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const zip = useRef<HTMLInputElement>(null);
  const files = useRef<HTMLInputElement>(null);

  const groups: Item[][] = [
    [
      { label: text.list.item, icon: Library, act: showProjects },
      { label: text.list.create, icon: FilePlus, act: showNewProject },
      { label: text.openFolder, icon: FolderOpen, act: () => folder.current?.click() },
      { label: text.openZip, icon: FileArchive, act: () => zip.current?.click() },
    ],
    [
      { label: text.addFiles, icon: ImagePlus, act: () => files.current?.click() },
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
      { label: text.openSettings, icon: Settings2, act: showSettings },
    ],
  ];

  function placeUnder({ currentTarget: button }: { currentTarget: HTMLElement }) {
    const { left, bottom } = button.getBoundingClientRect();
    menu.current?.style.setProperty("--top", `${bottom}px`);
    menu.current?.style.setProperty("--left", `${left}px`);
  }

  return (
    <>
      <button type="button" class="button quiet" popovertarget={MENU_ID} onClick={placeUnder}>
        {text.menu}
        <ChevronDown size={14} aria-hidden />
      </button>
      <div id={MENU_ID} class="menu" popover="auto" ref={menu}>
        <SaveStatus />
        {groups.map((items) => (
          <div key={items[0]?.label} class="menu-group">
            {items.map(({ act, ...item }) => (
              <Button
                key={item.label}
                {...item}
                look="quiet"
                onClick={() => {
                  menu.current?.hidePopover();
                  act();
                }}
              />
            ))}
          </div>
        ))}
      </div>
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

function picked(use: (files: File[]) => void) {
  return ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same files again would change nothing, and fire no event.
    input.value = "";
    if (files.length > 0) use(files);
  };
}
