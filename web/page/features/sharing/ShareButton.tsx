import { signal, useSignalEffect } from "@preact/signals";
import { Link as LinkIcon } from "lucide-preact";
import type { Project } from "../../../generated/moonlens.js";
import { copy } from "../../core/base/clipboard.ts";
import { hasWasm } from "../../core/base/wasm.ts";
import { showLink } from "../../core/state/addressBar.ts";
import { makeLink, type Start } from "../../core/state/link.ts";
import { causeOf, notifyOfError } from "../../core/state/notices.ts";
import { project } from "../../core/state/workspace.ts";
import { Button } from "../../core/ui/Button.tsx";
import type { Outcome, SharePanel } from "./SharePanel.tsx";
import { text } from "./strings.ts";

const shown = signal<{ Panel: typeof SharePanel; outcome: Outcome } | null>(null);

/** `onExport` downloads a zip, which is offered when a link would be too long. */
export function ShareButton({ onExport }: { onExport: () => void }) {
  // An edit outdates the link.
  useSignalEffect(() => {
    project.value;
    shown.value = null;
  });
  const open = shown.value;
  const close = () => {
    shown.value = null;
  };
  return (
    <>
      <Button
        label={text.share}
        icon={LinkIcon}
        disabled={!hasWasm.value}
        onClick={() => share().catch(notifyOfError)}
      />
      {open && (
        <open.Panel outcome={open.outcome} onStart={share} onExport={onExport} onClose={close} />
      )}
    </>
  );
}

/** The link is in the address bar and on the clipboard before the panel has been fetched. */
async function share(from: Start = "walkthrough"): Promise<void> {
  const shared = project.value;
  const outcome = await publish(shared, from).catch((error) => ({ refusal: causeOf(error) }));
  const { SharePanel: Panel } = await import("./SharePanel.tsx");
  if (project.value === shared) shown.value = { Panel, outcome };
}

async function publish(shared: Project, from: Start): Promise<Outcome> {
  const link = await makeLink(location.pathname, from);
  showLink(link.url, shared);
  return { link, from, isCopied: await copy(link.url.href) };
}
