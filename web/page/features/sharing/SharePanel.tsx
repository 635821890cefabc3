import { Check, CodeXml, Download, TriangleAlert, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../../core/base/strings.ts";
import { type Link, type Opening, type Start, worksOnlyHere } from "../../core/state/link.ts";
import { project } from "../../core/state/workspace.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { CopyField } from "./CopyField.tsx";
import { MAX_QR_LENGTH, QrCode } from "./QrCode.tsx";
import { text } from "./strings.ts";
import "./sharing.css";

type Made = { link: Link; from: Start; isCopied: boolean };
export type Outcome = Made | { refusal: string };

/** The length of a message in Discord, which is the least that a common chat program allows. */
const MAX_CHAT_LENGTH = 2000;

type Props = {
  outcome: Outcome;
  onStart: (from: Start) => void;
  onExport: () => void;
  onClose: () => void;
};

/** Not modal, and it takes no focus: whoever only wanted the link goes on working. */
export function SharePanel({ outcome, onStart, onExport, onClose }: Props) {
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
        <Ways {...outcome} onStart={onStart} onExport={onExport} />
      ) : (
        <ZipOffer onExport={onExport}>
          <p role="alert">{outcome.refusal}</p>
        </ZipOffer>
      )}
    </div>
  );
}

function Ways({
  link,
  from,
  isCopied,
  onStart,
  onExport,
}: Made & Pick<Props, "onStart" | "onExport">) {
  const { url } = link;
  const { length } = url.href;
  return (
    <>
      <p class="share-done" role="status">
        <Check size={16} aria-hidden />
        {isCopied ? strings.link.copied : text.inAddressBar}
      </p>
      <CopyField key={url.href} label={text.link} action={text.copyLink} value={url.href}>
        {text.contents(length, project.value.files.length)} {describe(link.opening, from)}
      </CopyField>
      {project.value.walkthrough !== undefined && (
        <label class="share-choice">
          <input
            type="checkbox"
            checked={from === "walkthrough"}
            onChange={(event) => onStart(event.currentTarget.checked ? "walkthrough" : "here")}
          />
          {text.startsWalkthrough}
        </label>
      )}
      <Button label={text.embed} icon={CodeXml} onClick={() => showEmbedDialog(link)} />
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
    </>
  );
}

function describe({ position, focus = {} }: Opening, from: Start): string {
  if (from === "walkthrough" && focus.slide === 0) return text.opensAtWalkthrough;
  const hasFocus = Boolean(focus.pane ?? focus.selection ?? focus.question);
  if (position) return hasFocus ? text.opensAtStepAndFocus : text.opensAtStep;
  return hasFocus ? text.opensAtFocus : "";
}

function showEmbedDialog({ opening }: Link): void {
  showDialog(async () => {
    const { EmbedDialog } = await import("./EmbedDialog.tsx");
    return (props) => <EmbedDialog opening={opening} {...props} />;
  });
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
