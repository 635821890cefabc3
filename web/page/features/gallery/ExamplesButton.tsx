import { LayoutGrid } from "lucide-preact";
import { Button } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { text } from "./strings.ts";

export function ExamplesButton() {
  const open = () => showDialog(async () => (await import("./Gallery.tsx")).Gallery);
  return <Button label={text.examples} icon={LayoutGrid} look="quiet" onClick={open} />;
}
