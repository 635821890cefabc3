import {
  ChevronDown,
  Download,
  FileArchive,
  FolderOpen,
  ImagePlus,
  Settings2,
} from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { addPickedFiles, exportZip, openPickedFolder, openZip } from "../state/transfer.ts";
import { strings } from "../strings.ts";
import { Button } from "../ui/Button.tsx";
import { SettingsDialog } from "./SettingsDialog.tsx";
import "./menu.css";

const MENU_ID = "project-menu";

export function ProjectMenu() {
  const text = strings.project;
  const menu = useRef<HTMLDivElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const zip = useRef<HTMLInputElement>(null);
  const files = useRef<HTMLInputElement>(null);
  const [showsSettings, setShowsSettings] = useState(false);

  const items = [
    { label: text.openFolder, icon: FolderOpen, act: () => folder.current?.click() },
    { label: text.openZip, icon: FileArchive, act: () => zip.current?.click() },
    { label: text.addFiles, icon: ImagePlus, act: () => files.current?.click() },
    { label: text.exportZip, icon: Download, act: exportZip },
    { label: text.settings, icon: Settings2, act: () => setShowsSettings(true) },
  ];

  function placeUnder({ currentTarget: button }: { currentTarget: HTMLElement }) {
    const { left, bottom } = button.getBoundingClientRect();
    menu.current?.style.setProperty("inset", `${bottom}px auto auto ${left}px`);
  }

  return (
    <>
      <button type="button" class="button quiet" popovertarget={MENU_ID} onClick={placeUnder}>
        {text.menu}
        <ChevronDown size={14} aria-hidden />
      </button>
      <div id={MENU_ID} class="menu" popover="auto" ref={menu}>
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
      <input hidden type="file" ref={zip} accept=".zip" onChange={picked(openZip)} />
      <input
        hidden
        type="file"
        ref={folder}
        {...{ webkitdirectory: true }}
        onChange={picked(openPickedFolder)}
      />
      <input hidden type="file" ref={files} multiple onChange={picked(addPickedFiles)} />
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </>
  );
}

function picked(use: (files: File[]) => void) {
  return ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same files again would change nothing, and fire no event.
    input.value = "";
    if (files.length > 0) use(files);
  };
}
