import { Check, Copy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { copy } from "../../core/base/clipboard.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { text } from "./strings.ts";

type Props = { label: string; action: string; value: string; children: ComponentChildren };

/** Text to take away, with a note under it. Where the clipboard is denied, it is selected. */
export function CopyField({ label, action, value, children }: Props) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);

  async function take() {
    if (await copy(value)) setCopied(true);
    else field.current?.focus();
  }

  return (
    <div class="share-field">
      <div class="share-row">
        <label for={id}>{label}</label>
        <span class="aside" aria-live="polite">
          {isCopied && text.copied}
        </span>
      </div>
      <div class="share-row">
        <input
          class="text-field"
          id={id}
          ref={field}
          readOnly
          value={value}
          onFocus={() => field.current?.select()}
        />
        <IconButton label={action} icon={isCopied ? Check : Copy} onClick={take} />
      </div>
      <p class="aside">{children}</p>
    </div>
  );
}
