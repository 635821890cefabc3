import { CircleHelp } from "lucide-preact";
import { translated } from "../../core/base/language.ts";
import { Button } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";

const label = translated({ en: "Help", zh: "帮助" });

export function HelpButton() {
  const open = () => showDialog(async () => (await import("./Help.tsx")).Help);
  return <Button label={label} icon={CircleHelp} look="quiet" onClick={open} />;
}
