import { useComputed } from "@preact/signals";
import { Camera } from "lucide-preact";
import { translated } from "../../core/base/language.ts";
import { isPresenting } from "../../core/state/layout.ts";
import { pause } from "../../core/state/playback/controls.ts";
import { mode, view } from "../../core/state/playback/run.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";

const label = translated({ en: "Save a picture or a clip", zh: "保存图片或动图" });

export function PictureButton() {
  const hasStage = useComputed(() => Boolean(view.value?.stage)).value;
  function open() {
    if (["playing", "busy", "seeking"].includes(mode.value)) pause();
    showDialog(async () => (await import("./PictureDialog.tsx")).PictureDialog);
  }
  return (
    !isPresenting.value && (
      <IconButton label={label} icon={Camera} disabled={!hasStage} onClick={open} />
    )
  );
}
