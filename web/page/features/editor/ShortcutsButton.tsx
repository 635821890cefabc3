import { Keyboard } from "lucide-preact";
import { IconButton } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { text } from "./strings.ts";

export function ShortcutsButton() {
  const open = () => showDialog(async () => (await import("./Shortcuts.tsx")).Shortcuts);
  return <IconButton label={text.shortcuts} icon={Keyboard} onClick={open} />;
}
