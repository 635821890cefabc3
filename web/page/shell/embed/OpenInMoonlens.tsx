import { ExternalLink } from "lucide-preact";
import logo from "../../../../www/logo.svg";
import { makeLink } from "../../core/state/link.ts";
import { notifyOfError } from "../../core/state/notices.ts";
import { canvas } from "../../core/state/playback.ts";
import { openedProject, project } from "../../core/state/workspace.ts";
import { text } from "./strings.ts";

const FULL_PAGE = "./";

export function OpenInMoonlens() {
  return (
    <a
      class="button quiet embed-open"
      href={FULL_PAGE + location.hash}
      target="_blank"
      rel="noopener"
      onClick={carryChanges}
    >
      <img src={logo} alt="" width={18} height={18} />
      {text.open}
      <ExternalLink size={14} aria-hidden />
    </a>
  );
}

/** A reader who has edited or stepped goes on from there. */
function carryChanges(click: MouseEvent): void {
  if (!canvas.value && project.value === openedProject.value) return;
  click.preventDefault();
  makeLink(FULL_PAGE).then(({ url }) => open(url, "_blank", "noopener"), notifyOfError);
}
