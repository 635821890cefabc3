import { useMemo, useRef } from "preact/hooks";
import { renderSVG } from "uqr";
import { strings } from "../../core/base/strings.ts";
import { text } from "./strings.ts";

/** What the largest code holds, with the least error correction. */
export const MAX_QR_LENGTH = 2953;

/** The blank margin that scanners expect, in modules. */
const QUIET_ZONE = 4;

/** A program makes a dense code, so a press shows it at the size of the screen. */
export function QrCode({ content }: { content: string }) {
  const large = useRef<HTMLDialogElement>(null);
  const source = useMemo(() => {
    const svg = renderSVG(content, { ecc: "L", border: QUIET_ZONE });
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }, [content]);

  return (
    <>
      <button type="button" class="share-qr" onClick={() => large.current?.showModal()}>
        <img src={source} alt={text.qr} />
        <span class="aside">{text.enlarge}</span>
      </button>
      <dialog ref={large} class="share-qr-large" aria-label={text.qr}>
        <button type="button" aria-label={strings.close} onClick={() => large.current?.close()}>
          <img src={source} alt="" />
        </button>
      </dialog>
    </>
  );
}
