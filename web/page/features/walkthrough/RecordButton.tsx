import { BookmarkPlus } from "lucide-preact";
import { notifyOfError } from "../../core/state/notices.ts";
import { canCapture, walkthrough } from "../../core/state/walkthrough.ts";
import { Button } from "../../core/ui/Button.tsx";
import { record } from "./editing.ts";
import { text } from "./strings.ts";
import "./record.css";

export function RecordButton() {
  if (walkthrough.value.fault) return null;
  // It is not disabled meanwhile, which would have it blink at every step.
  const press = () => canCapture.value && record().catch(notifyOfError);
  return (
    <span class="walkthrough-record">
      <Button
        label={text.record}
        tip={text.recordTip}
        icon={BookmarkPlus}
        data-once
        onClick={press}
      />
    </span>
  );
}
