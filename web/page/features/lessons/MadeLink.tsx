import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { copy } from "../../core/base/clipboard.ts";
import { strings } from "../../core/base/strings.ts";
import { worksOnlyHere } from "../../core/state/link.ts";
import { text } from "./strings.ts";

export type Made = { url: URL; isCopied: boolean };

export async function copied(url: URL): Promise<Made> {
  return { url, isCopied: await copy(url.href) };
}

type Props = { label: string; made: Made; children?: ComponentChildren };

/** A link that has just been made, for whoever has no clipboard to take it by hand. */
export function MadeLink({ label, made: { url, isCopied }, children }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void holder.current?.scrollIntoView({ block: "nearest" }), [url]);
  return (
    <div class="made-link" ref={holder}>
      <label>
        {label}
        <input readOnly value={url.href} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="aside" role="status">
        {isCopied ? strings.link.copied : text.copyByHand}{" "}
        {worksOnlyHere(url) && strings.link.onlyHere}
      </p>
      {children}
    </div>
  );
}
