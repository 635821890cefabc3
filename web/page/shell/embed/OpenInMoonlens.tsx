import { ExternalLink } from "lucide-preact";
import logo from "../../../../www/logo.svg";
import { makeLink } from "../../core/state/link.ts";
import { notifyOfError } from "../../core/state/notices.ts";
import { isEdited, phase, prepare } from "./start.ts";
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
  if (phase.value !== "started" && !isEdited()) return;
  click.preventDefault();
  prepare()
    .then(() => makeLink(FULL_PAGE))
    .then(({ url }) => open(url, "_blank", "noopener"), notifyOfError);
}
