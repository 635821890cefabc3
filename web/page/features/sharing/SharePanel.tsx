import { Check, Download, TriangleAlert, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../../core/base/strings.ts";
import { type Link, worksOnlyHere } from "../../core/state/link.ts";
import { project } from "../../core/state/workspace.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { CopyField } from "./CopyField.tsx";
import { MAX_QR_LENGTH, QrCode } from "./QrCode.tsx";
import { text } from "./strings.ts";
import "./sharing.css";

type Made = { link: Link; isCopied: boolean };
export type Outcome = Made | { refusal: string };

/** The length of a message in Discord, which is the least that a common chat program allows. */
const MAX_CHAT_LENGTH = 2000;
const EMBED_HEIGHT = 600;

type Props = { outcome: Outcome; onExport: () => void; onClose: () => void };

/** Not modal, and it takes no focus: whoever only wanted the link goes on working. */
export function SharePanel({ outcome, onExport, onClose }: Props) {
  const panel = useRef<HTMLDivElement>(null);
  const hide = () => panel.current?.hidePopover();
  useLayoutEffect(() => {
    const button = panel.current?.previousElementSibling?.getBoundingClientRect();
    panel.current?.style.setProperty("--top", `${button?.bottom ?? 0}px`);
    panel.current?.showPopover();
  }, []);

  return (
    <div
      ref={panel}
      class="share"
      popover="auto"
      role="dialog"
      aria-label={text.title}
      onToggle={({ newState }) => newState === "closed" && onClose()}
    >
      <div class="share-row">
        <h2>{text.title}</h2>
        <IconButton label={strings.close} icon={X} onClick={hide} />
      </div>
      {"link" in outcome ? (
        <Ways {...outcome} onExport={onExport} />
      ) : (
        <ZipOffer onExport={onExport}>
          <p role="alert">{outcome.refusal}</p>
        </ZipOffer>
      )}
    </div>
  );
}

function Ways({ link: { url, opensAtStep }, isCopied, onExport }: Made & Pick<Props, "onExport">) {
  const { length } = url.href;
  return (
    <>
      <p class="share-done" role="status">
        <Check size={16} aria-hidden />
        {isCopied ? strings.link.copied : text.inAddressBar}
      </p>
      <CopyField label={text.link} action={text.copyLink} value={url.href}>
        {text.contents(length, project.value.files.length)} {opensAtStep && text.opensAtStep}
      </CopyField>
      {length > MAX_CHAT_LENGTH && (
        <ZipOffer onExport={onExport}>
          <p>{text.longForChat(MAX_CHAT_LENGTH)}</p>
        </ZipOffer>
      )}
      {length <= MAX_QR_LENGTH ? (
        <QrCode content={url.href} />
      ) : (
        <p class="aside">{text.longForQr(MAX_QR_LENGTH)}</p>
      )}
      {worksOnlyHere(url) && <p class="aside">{strings.link.onlyHere}</p>}
      <CopyField label={text.embed} action={text.copyEmbed} value={embedCode(url)}>
        {text.embedHelp}
      </CopyField>
    </>
  );
}

function ZipOffer({ onExport, children }: { onExport: () => void; children: ComponentChildren }) {
  return (
    <div class="share-zip">
      <TriangleAlert size={16} aria-hidden />
      {children}
      <Button label={text.zip} icon={Download} onClick={onExport} />
    </div>
  );
}

function embedCode({ hash, href }: URL): string {
  const source = new URL(`embed.html${hash}`, href).href;
  return (
    `<iframe src="${source}" title="Moonlens" width="100%" height="${EMBED_HEIGHT}" ` +
    `style="border: 0" loading="lazy" allow="fullscreen"></iframe>`
  );
}
