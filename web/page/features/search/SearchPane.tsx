import { X } from "lucide-preact";
import { strings } from "../../core/base/strings.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { finding } from "./commands.ts";
import { focusCode } from "./focus.ts";
import { References } from "./References.tsx";
import { Search } from "./Search.tsx";
import { text } from "./strings.ts";
import "./search.css";

/** The pane beside the editor, which lists either a search's matches or a name's references. */
export function SearchPane() {
  const request = finding.value;
  if (!request) return null;

  function close() {
    focusCode();
    finding.value = null;
  }

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key === "Escape" && !event.isComposing) close();
  }

  const closer = <IconButton label={strings.close} icon={X} onClick={close} />;
  return (
    <section class="search-pane" aria-label={text[request.kind]} onKeyDown={closeOnEscape}>
      {request.kind === "search" ? (
        <Search request={request} closer={closer} />
      ) : (
        <References request={request} closer={closer} />
      )}
    </section>
  );
}
