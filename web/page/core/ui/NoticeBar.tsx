import { Check, CircleAlert, X } from "lucide-preact";
import { strings } from "../base/strings.ts";
import { notice, notify } from "../state/notices.ts";
import { Button, IconButton } from "./Button.tsx";
import "./notice.css";

export function NoticeBar() {
  if (!notice.value) return null;
  const { tone, text, progress, undo, action } = notice.value;
  const takeBack = () => {
    notify(null);
    undo?.();
  };
  return (
    <div class="notice" data-tone={tone} role={tone === "problem" ? "alert" : "status"}>
      {tone === "done" && <Check size={16} aria-hidden />}
      {tone === "problem" && <CircleAlert size={16} aria-hidden />}
      <p>{text}</p>
      {tone === "working" && (
        <progress key={progress === undefined} value={progress} aria-label={text} />
      )}
      {undo && <Button label={strings.undo} data-once onClick={takeBack} />}
      {action && <Button label={action.label} onClick={action.act} />}
      <IconButton label={strings.dismiss} icon={X} onClick={() => notify(null)} />
    </div>
  );
}
